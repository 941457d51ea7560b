#compdef judge
local -a found=(${(f)"$(judge complete "${words[1,CURRENT]}" 2>/dev/null)"})
compadd -a found || _files
