import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{changeOf,readChange,readingWarnings,rulesOf}from"./chunk-35LPTTRO.mjs";import"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";import"./chunk-TCRVPFBI.mjs";
import"./chunk-JKTKSDMV.mjs";import"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";import"./chunk-MXTCWNH4.mjs";
import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";import"./chunk-XJ53YV75.mjs";
import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";
import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";
import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-YVHLB2XH.mjs";import"./chunk-5ZA6EDZU.mjs";
import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";export{changeOf,readChange,readingWarnings,rulesOf};
