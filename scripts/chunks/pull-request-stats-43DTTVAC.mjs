import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{pullRequestsSince}from"./chunk-R27J3C5H.mjs";import{isMarked,readSummary}from"./chunk-NU5UNUFK.mjs";import"./chunk-CSWUEM2P.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-R3YX4ESE.mjs";
import{count,init_common,init_cost,init_plain,init_style,init_wording,init_words,oneLine,price,sumCosts,table}from"./chunk-CSTESHXX.mjs";init_common();init_cost();init_plain();init_style();init_wording();init_words();var PARALLEL_REQUESTS=8;async function totalsSince(repo,from){let pulls=await pullRequestsSince(repo,from),{forge:first}=pulls[0]??{},account=first&&
!first.tokenAdvice&&await first.account([]),reviewed=[];for(let at=0;at<pulls.length;at+=PARALLEL_REQUESTS){let reading=pulls.slice(at,at+PARALLEL_REQUESTS).map(async({forge,state})=>{let summary=(await forge.
comments("conversation")).find(({author,body})=>(author===account||author.endsWith("[bot]"))&&isMarked(body,"summary")),memory=summary&&readSummary(summary.body,forge.name)?.memory;return memory?[{...memory,
state}]:[]});reviewed.push(...(await Promise.all(reading)).flat())}let spenders=reviewed.flatMap(({spent})=>spent.map(({name})=>name)),finders=reviewed.flatMap(({findings})=>findings.flatMap(({seats})=>seats));
return{since:Number.isFinite(from)?new Date(from).toISOString():null,pullRequests:reviewed.length,merged:reviewed.filter(({state})=>state==="merged").length,...totalOf(reviewed),seats:[...new Set([...spenders,
...finders])].sort().map(name=>({name,...totalOf(reviewed,name)}))}}function totalOf(reviewed,seat){let counts=(...names)=>seat===void 0||names.includes(seat),costs=reviewed.flatMap(({spent})=>spent.flatMap(
({name,cost})=>counts(name)?cost:[])),priced=costs.filter(({usd:usd2})=>usd2!==null),usd=priced.length>0||costs.length===0?sumCosts(priced):{usd:null,estimated:!1},ends=reviewed.flatMap(({state,findings})=>findings.
filter(({seats})=>counts(...seats)).map(({outcome})=>outcome==="open"?state:outcome)),having=end=>ends.filter(one=>one===end).length;return{cost:{...sumCosts(costs),usd:usd.usd,estimated:usd.estimated},
unpriced:costs.length-priced.length,fixed:having("fixed"),dismissed:having("dismissed"),mergedOpen:having("merged"),open:having("open")}}function formatTotals(totals,style){let{since,pullRequests,merged,
seats}=totals,period=since?` since ${since.slice(0,10)}`:"";if(pullRequests===0)return`No pull request${period} has a summary from Tribunal. \`tribunal init --ci\` writes a workflow that keeps one.`;let rows=[
...seats,{...totals,name:"in all"}].map(({name,cost,unpriced,...ends})=>[oneLine(name),(unpriced>0&&cost.usd!==null?"at least ":"")+price(cost),...[ends.fixed,ends.dismissed,ends.mergedOpen,ends.open].
map(String)]),columns=["seat","cost","fixed","dismissed","merged open","still open"],[heading="",...lines]=table([columns,...rows]),title=`${count(pullRequests,"pull request")}${period}, ${merged} mer\
ged`;return[style.bold(title),"",style.dim(heading),...lines].join(`
`)}export{formatTotals,totalsSince};
