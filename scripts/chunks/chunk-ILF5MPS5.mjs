import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{__esm,init_common}from"./chunk-CSTESHXX.mjs";function isPrivateFile(path){return PRIVATE_NAME.test(path.slice(Math.max(path.lastIndexOf("/"),path.lastIndexOf("\\"))+1))}var PRIVATE_FILE_GLOBS,PRIVATE_NAME,init_private_files=__esm({"src/secrets/p\
rivate-files.ts"(){"use strict";init_common();PRIVATE_FILE_GLOBS=[".env",".env.*",".env-*","*.env",".envrc",".dev.vars","*.tfvars","*.tfstate","*.tfstate.backup","*.pem","*.key","*.p8","*.p12","*.pfx",
"*.ppk","*.jks","*.keystore","*.kdbx","id_rsa","id_dsa","id_ecdsa","id_ed25519","id_ecdsa_sk","id_ed25519_sk",".npmrc",".pypirc",".netrc","_netrc",".pgpass",".htpasswd",".git-credentials",".vault-toke\
n","npmrc","pip.conf","credentials.toml","credentials","*credentials.json","client_secret*.json","service-account*.json","kubeconfig",".secrets","secrets.json","secrets.yaml","secrets.yml","secrets.to\
ml"],PRIVATE_NAME=new RegExp(`^(?:${PRIVATE_FILE_GLOBS.map(glob=>glob.replaceAll(".","\\.").replaceAll("*",".*")).join("|")})$`,"is")}});export{PRIVATE_FILE_GLOBS,isPrivateFile,init_private_files};
