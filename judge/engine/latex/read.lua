-- A pandoc reader for problem statements: pandoc's own LaTeX reader, with macros.tex and the statement's other
-- files. Whatever it does not understand stays in the text as source.
-- The working folder holds the statement's files.

local function set_of(words)
  local set = {}
  for word in words:gmatch('%S+') do set[word] = true end
  return set
end

-- Commands whose arguments are measures or settings, and no text.
local layout = set_of [[
  addtolength bigskip clearpage cleardoublepage color definecolor enlargethispage graphicspath hfill hphantom
  hspace lstset medskip newpage nopagebreak otherlimits pagebreak pagestyle phantom setcounter setlength
  smallskip thispagestyle usepackage usetikzlibrary vfill vphantom vskip vspace]]
-- Commands that only change the look of what follows.
local switches = set_of [[
  bgroup center centering egroup footnotesize Huge huge indent LARGE Large large linebreak noindent normalfont
  normalsize protect quad qquad raggedleft raggedright relax rmfamily scriptsize sffamily sloppy small tiny]]
local drawings = set_of 'picture tikzpicture'
local examples = set_of 'example examplewide examplethree'

local function contents(path)
  local file = io.open(path)
  if not file then return nil end
  local text = file:read('a')
  file:close()
  return text
end

local function statement_file(name)
  if name:find('^/') or name:find('%.%./') then return nil end
  return contents(name)
end

-- Done before parsing, so that the macros which a file defines hold after it.
local function with_inputs(latex, depth)
  if depth > 20 then error('\\input nests too deeply', 0) end
  return (latex:gsub('[^\n]+', function(line)
    return line:gsub('()\\(%a+)%s*{([^{}]*)}', function(position, command, name)
      local is_comment = line:sub(1, position):gsub('\\href%b{}', ''):gsub('\\url%b{}', ''):gsub('\\.', ''):find('%%')
      if is_comment or (command ~= 'input' and command ~= 'include') then return nil end
      local text = statement_file(name .. '.tex') or statement_file(name)
      return text and with_inputs(text, depth + 1)
    end)
  end))
end

-- pandoc ignores a second \newcommand of one name.
local function macros_not_defined_in(latex)
  local macros = contents(PANDOC_SCRIPT_FILE:gsub('[^/]*$', 'macros.tex', 1))
  return (macros:gsub('%%[^\n]*', ''):gsub('\\(new%a+){(\\?%a+)}[^\n]*', function(kind, name)
    if latex:find('\\' .. kind .. '%*?%s*{?' .. name .. '%f[%A]') then return '' end
  end):gsub('\n', ''))
end

-- Codeforces writes $$$x$$$ for $x$.
local function with_single_dollars(latex)
  if latex:gsub('%$%$%$', ''):find('[^\\]%$') then return latex end
  return (latex:gsub('%$%$%$', '$'))
end

-- pandoc drops the label of \item[label].
local function with_item_labels(latex)
  return (latex:gsub('\\item%s*(%b[])', function(label) return '\\item\\textbf{' .. label:sub(2, -2) .. '} ' end))
end

-- pandoc makes dashes and curly quotes even in \texttt. They are undone there, except for those that were typed
-- as such, which carry a mark until then.
local ligatures = {['–'] = '--', ['—'] = '---', ['‘'] = '`', ['’'] = "'", ['“'] = '``', ['”'] = "''"}
local typed = '\u{E002}'

local function with_typed_marked(latex)
  for character in pairs(ligatures) do latex = latex:gsub(character, typed .. character) end
  return latex
end

local function unmark(element)
  element.text = element.text:gsub(typed, '')
  return element
end

local function undo_ligatures(code)
  for character, keys in pairs(ligatures) do
    code.text = code.text:gsub(character, keys):gsub(typed .. keys:gsub('%p', '%%%0'), character)
  end
  return code
end

local function typewriter(span)
  if span.attributes.style ~= 'color: typewriter' then return nil end
  local function blank() return pandoc.Code(' ') end
  local function quotes(quoted)
    local single = quoted.quotetype == 'SingleQuote'
    return {pandoc.Code(single and '‘' or '“'), table.unpack(quoted.content .. {pandoc.Code(single and '’' or '”')})}
  end
  local function word(str) return pandoc.Code(str.text) end
  return span:walk{Str = word, Space = blank, SoftBreak = blank, Quoted = quotes}.content
end

local function typewriter_in_formula(math)
  math.text = math.text:gsub('\\textcolor{typewriter}', '\\texttt')
  return math
end

local function guillemets(word)
  return pandoc.Str((word.text:gsub('^(%(?)<<(.)', '%1«%2'):gsub('(.)>>(%p*)$', '%1»%2')))
end

local function listing(text) return pandoc.CodeBlock((text:gsub('^\r?\n', ''):gsub('%s+$', ''))) end

-- olymp.sty's samples. The judge shows its own, so these are marked for write.lua.
local function example_blocks(body)
  local blocks = pandoc.List()
  for command, arguments in body:gmatch('\\(exmp%a*)%s*(%b{}%s*%b{})') do
    for argument in arguments:gmatch('%b{}') do
      local text = argument:sub(2, -2)
      blocks:insert(listing(command:find('file') and statement_file(text) or text))
    end
  end
  return pandoc.Div(blocks, {class = 'examples'})
end

local parse

-- The blocks for a piece that pandoc left as it was, or nil if it is not understood.
local function understand(source, macros)
  local environment, body = source:match('^\\begin%s*{(.-)}(.*)\\end%s*%b{}%s*$')
  if examples[environment] then return {example_blocks(body)} end
  if drawings[environment] then return nil end
  if environment then
    local parsed, document = pcall(parse, body, macros)
    return parsed and document.blocks or nil
  end
  local command, rest = source:match('^\\(%a+)(.*)')
  if layout[command] then return {} end
  if switches[command] then return parse(rest, macros).blocks end
  local text = command == 'verbatiminput' and statement_file(rest:match('{(.*)}') or '')
  return text and {listing(text)} or nil
end

function parse(latex, macros)
  local document = pandoc.read(macros .. latex, 'latex+raw_tex')
  return document:walk{
    RawBlock = function(raw) return understand(raw.text, macros) or listing(raw.text) end,
    RawInline = function(raw)
      local blocks = understand(raw.text, macros)
      if not blocks then return pandoc.Code(raw.text) end
      return #blocks == 0 and pandoc.Space() or pandoc.utils.blocks_to_inlines(blocks)
    end,
  }
end

local function with_extension(image)
  for _, extension in ipairs{'', '.png', '.jpg', '.jpeg', '.svg', '.gif', '.pdf'} do
    if statement_file(image.src .. extension) then
      image.src = image.src .. extension
      return image
    end
  end
end

local function read(source)
  local latex = with_typed_marked(with_item_labels(with_single_dollars(with_inputs(source, 0))))
  return parse(latex, macros_not_defined_in(latex))
      :walk{Span = typewriter, Math = typewriter_in_formula}
      :walk{Code = undo_ligatures, Str = guillemets, Image = with_extension}
      :walk{Str = unmark, Math = unmark, CodeBlock = unmark}
end

-- A failure is one line on standard error. pandoc's own message would repeat the whole source.
function Reader(input)
  local succeeded, result = pcall(read, tostring(input))
  if succeeded then return result end
  local message = tostring(result)
  local line, complaint = message:match('line (%d+), column %d+%):\n([^\n]*)')
  if line then message = ('%s near line %s'):format(complaint:gsub('Tok %b() %b() ', ''), line) end
  io.stderr:write(message:match('[^\n]*'), '\n')
  os.exit(1)
end
