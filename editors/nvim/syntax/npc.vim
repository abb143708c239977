" Few words are reserved, so most count only by what stands around them. Of two matches at one place the later wins.
if exists('b:current_syntax')
  finish
endif

" Colours one of the words where it follows `before` and `after` follows it. All three are very magic.
function! s:Words(group, before, words, after) abort
  let behind = empty(a:before) ? '\.@1<!' : '%(' . a:before . ')@120<='
  execute 'syntax match' a:group '#\v<%(' . join(split(a:words), '|') . ')>%(' . a:after . ')@=&' . behind . '\w+#'
endfunction

let s:start = '%(^|[{;])\s*'
let s:statement = s:start . '%(do\s+)?'
let s:end = '\s*%($|[;}]|/[/*])'
let s:name = '\s+\h'
let s:value = '\s+%(\w|[!(["]|-[^=>])'
let s:operand = '%(\w|[])"])\s+'

syntax match npcFunction /\<\h\w*\ze(/
syntax match npcNumber /\v<\d+%(\.\d+)?%([eE][-+]?\d+)?%(ms|s)?>/
syntax match npcArrow /->/
syntax keyword npcConstant true false none
syntax keyword npcSpecial it perception

call s:Words('npcType', '%(:|<of)\s*', 'bool int float duration string entity vec3 bytes list state', '\(@!')
call s:Words('npcDeclaration', s:start, 'import test', '\s+"')
call s:Words('npcDeclaration', s:start, 'behavior template const enum record signal sense task action query group global', s:name)
call s:Words('npcDeclaration', s:start, 'override extend remove local tokens', s:name)
call s:Words('npcDeclaration', s:start . '%(%(override|extend|remove)\s+)?', 'state layer steps condition', s:name)
call s:Words('npcDeclaration', s:start, 'blackboard', '\s*%(\{|$|/[/*])')
call s:Words('npcDeclaration', s:start, 'version', s:value)
call s:Words('npcDeclaration', s:operand, 'extends was before after', s:name)
call s:Words('npcDeclaration', '\]\s*', 'of', s:name)
call s:Words('npcDeclaration', '', 'out', s:name)

call s:Words('npcKeyword', '', 'if else wait until for forever raise fail done failed enter exit priority', '')
call s:Words('npcKeyword', '\.', 'failed succeeded', '')
call s:Words('npcKeyword', '-\>\s*', 'choose', '')
call s:Words('npcKeyword', s:start . '%(enter\s+)?', 'when', s:value)
call s:Words('npcKeyword', s:start, 'cooldown retry hold weight score every after interrupt always assume', s:value)
call s:Words('npcKeyword', s:start, 'on use take select', s:name)
call s:Words('npcKeyword', s:start . '%(try\s+)?', 'run', s:name)
call s:Words('npcKeyword', s:start, 'manual resume', s:end)
call s:Words('npcKeyword', s:start, 'do', '\s*\{|' . s:name . '|' . s:end)
call s:Words('npcKeyword', '<select\s+', 'first random best', '')
call s:Words('npcKeyword', '<select\s+\w+\s+', 'reactive', '')
call s:Words('npcKeyword', '<reactive>[^;{}]*\s', 'margin', s:value)
call s:Words('npcKeyword', '%(<on|<interrupt|,)\s+', 'changed', '\s*\(')
call s:Words('npcKeyword', s:operand, 'as', s:name)
call s:Words('npcKeyword', '<%(signal|every)\s[^;{}]*' . s:operand . '|<%(signal|every)\s+\w+\s+', 'latest', '\s*\{|' . s:end)
call s:Words('npcKeyword', '<raise\s+\w+%(\([^;{}]*\))?\s+', 'to', s:value)
call s:Words('npcKeyword', '%(<for\s+%(\w+\s*,\s*)?|\(\s*)\w+\s+', 'in', s:value)
call s:Words('npcKeyword', '<in\s[^;{}]*' . s:operand . '|<in\s+\w+\s+', 'by', s:value)
call s:Words('npcKeyword', s:statement, 'repeat while', '\s*\{|\s+%(\w|!)|\s*\([^;{}]*\{')
call s:Words('npcKeyword', s:statement, 'try', '\s*\{|' . s:name)
call s:Words('npcKeyword', s:statement, 'restart', s:name)
call s:Words('npcKeyword', s:statement, 'break', s:end)

call s:Words('npcKeyword', s:start, 'expect seed rate interval', s:value)
call s:Words('npcKeyword', s:start, 'stub finish send remember spawn join with', s:name)
call s:Words('npcKeyword', s:start, 'step', s:value . '|' . s:end)
call s:Words('npcKeyword', s:start, 'reload destroy', s:end)
call s:Words('npcKeyword', '<expect\s+', 'in no not argument', s:name)
call s:Words('npcKeyword', '<expect\s+%(not\s+)?', 'called', s:name)
call s:Words('npcKeyword', '<expect\s+', 'calls', '\s+"')
call s:Words('npcKeyword', '<expect\s+no\s+', 'spawn', '')
call s:Words('npcKeyword', '<%(stub|finish)\s+\w+%(\([^;{}]*\))?\s+', 'runs succeeds fails succeeded', '')
call s:Words('npcKeyword', '<%(succeeds|fails)\s+%(%(at|on)\s+)?', 'at start on tick', '')
call s:Words('npcKeyword', s:operand, 'with', '\s+\w+\s*\=')
delfunction s:Words

syntax match npcEscape /\\["\\nt]/ contained
syntax region npcString start=/"/ skip=/\\./ end=/"\|$/ contains=npcEscape
syntax match npcString /\%(\<import\s\+\)\@20<="[^"]*"/
syntax keyword npcTodo TODO FIXME contained
syntax match npcComment "//.*" contains=npcTodo,@Spell
syntax match npcDoc "///.*" contains=npcTodo,@Spell
syntax region npcComment start="/\*" end="\*/" contains=npcTodo,@Spell
syntax sync ccomment npcComment minlines=50

highlight default link npcFunction Function
highlight default link npcNumber Number
highlight default link npcArrow Operator
highlight default link npcConstant Constant
highlight default link npcSpecial Special
highlight default link npcType Type
highlight default link npcDeclaration Structure
highlight default link npcKeyword Keyword
highlight default link npcEscape SpecialChar
highlight default link npcString String
highlight default link npcTodo Todo
highlight default link npcComment Comment
highlight default link npcDoc SpecialComment

let b:current_syntax = 'npc'
