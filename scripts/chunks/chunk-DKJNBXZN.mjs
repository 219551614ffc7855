import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var PROSE=/\.(md|markdown|rst|adoc|txt)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|CHANGES|README|COPYING)$/i,CONFIGURATION_AS_TEXT=/(^|\/)(CMakeLists|[^/]*(requirements|constraints)[^/]*|robots|runtime)\.txt$|(^|\/)requirements\//i,
TEST=/(^|\/)(tests?|specs?|__tests__)\/|[._-](test|spec)s?\.\w+$|(^|\/)(test[_.-][^/]*|conftest\.py)$/i,TEST_CLASS=/Tests?\.(java|kt|cs|swift|php|scala)$/,SETTINGS_FILES=[".tribunal.yaml",".tribunal.y\
ml"];function isProse(path){return PROSE.test(path)&&!CONFIGURATION_AS_TEXT.test(path)}function isTest(path){return TEST.test(path)||TEST_CLASS.test(path)}function isSettings(path){return SETTINGS_FILES.
some(name=>name===path)||path.startsWith(".tribunal/")}export{SETTINGS_FILES,isProse,isTest,isSettings};
