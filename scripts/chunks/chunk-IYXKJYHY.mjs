import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function styleOf(hasColour,width){let paint=(on,off)=>text=>hasColour?`\x1B[${on}m${text}\x1B[${off}m`:text;return{width,bold:paint(1,22),dim:paint(2,22),red:paint(31,39),green:paint(32,39),yellow:paint(
33,39)}}var UNSTYLED=styleOf(!1,1/0);function terminalStyle(stream){return stream.isTTY?styleOf(!process.env.NO_COLOR&&process.env.TERM!=="dumb",Math.max(Math.min(stream.columns||80,110),40)):UNSTYLED}
function hang(lead,column,text,{width}){let lines=[""];for(let word of text.split(" ")){let line=lines.pop()??"";line&&column+line.length+1+word.length>width?lines.push(line,word):lines.push(line?`${line}\
 ${word}`:word)}return lead+lines.join(`
${" ".repeat(column)}`)}function table(rows,indent="  "){let widthOf=column=>Math.max(...rows.map(row=>row[column]?.length??0)),widths=rows[0]?.map((_,column)=>widthOf(column))??[];return rows.map(row=>indent+
row.map((cell,column)=>cell.padEnd(widths[column]??0)).join("  ").trimEnd())}export{UNSTYLED,terminalStyle,hang,table};
