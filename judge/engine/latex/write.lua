-- A pandoc filter that reduces a statement to what the judge's Markdown can hold: no HTML, no footnotes, and
-- tables of one line a cell. The title becomes the output's first line.

local function markdown(text) return pandoc.RawInline('markdown', text) end
local function content(element) return element.content end

local function formula(math)
  local tex = math.text:gsub('\\[%%$]', {['\\%'] = '\1', ['\\$'] = '\2'})
      :gsub('%%[^\n]*', '')
      :gsub('%$(.-)%$', '\\(%1\\)')  -- within \text
      :gsub('[\1\2]', {['\1'] = '\\%', ['\2'] = '\\$'})
      :gsub('[ \t\r\n]+', ' ')
  if not tex:find('[^ ]') then return {} end
  local mark = math.mathtype == 'DisplayMath' and '$$' or '$'
  return markdown(mark .. tex .. mark)
end

local function script(mark)
  return function(element)
    local text = pandoc.utils.stringify(element):gsub('[%%$#&_{}]', '\\%0')
    return pandoc.Math('InlineMath', mark .. '{\\text{' .. text .. '}}')
  end
end

local function one_line(blocks)
  local inlines = pandoc.utils.blocks_to_inlines(blocks, {pandoc.Space()})
  return pandoc.Plain(inlines):walk{
    LineBreak = pandoc.Space,
    Code = function(code) return pandoc.Code((code.text:gsub('\n', ' '))) end,
  }.content
end

local function footnote(note)
  return {pandoc.Space(), pandoc.Str('('), pandoc.Span(one_line(note.content)), pandoc.Str(')')}
end

-- Two pieces of code side by side would run their backticks together.
local function join_code(inlines)
  for i = #inlines, 2, -1 do
    if inlines[i].t == 'Code' and inlines[i - 1].t == 'Code' then
      inlines[i - 1] = pandoc.Code(inlines[i - 1].text .. inlines:remove(i).text)
    end
  end
  return inlines
end

local function escape_bars(code) return pandoc.Code((code.text:gsub('|', '\\|'))) end

-- A cell that spans columns is followed by empty ones.
local function simple_table(tbl)
  local rows = pandoc.List()
  local function add(more)
    for _, row in ipairs(more) do
      local cells = pandoc.List()
      for _, cell in ipairs(row.cells) do
        cells:insert{pandoc.Plain(one_line(cell.contents)):walk{Code = escape_bars}}
        for _ = 2, cell.col_span do cells:insert{} end
      end
      rows:insert(cells)
    end
  end
  add(tbl.head.rows)
  for _, body in ipairs(tbl.bodies) do add(body.body) end
  if #rows == 0 then return {} end
  local aligns = tbl.colspecs:map(function(column) return column[1] end)
  local widths = aligns:map(function() return 0 end)
  local head = rows:remove(1)
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, widths, head, rows))
end

local function finish(document)
  local has_samples = document.meta.samples
  local title = pandoc.utils.stringify(document.meta.title or ''):gsub('\n', ' ')
  document = document:walk{Div = function(div)
    return has_samples and div.classes:includes('examples') and {} or div.content
  end}
  document.blocks:insert(1, pandoc.RawBlock('markdown', 'title: ' .. title))
  return pandoc.Pandoc(document.blocks)
end

return {
  {Pandoc = finish},
  {Note = footnote, Superscript = script('^'), Subscript = script('_')},
  {
    Math = formula,
    Span = content,
    SmallCaps = content,
    Cite = content,
    Underline = function(underline) return pandoc.Emph(underline.content) end,
    Link = function(link) return pandoc.Link(link.content, link.target) end,
    Image = function(image) return pandoc.Image({}, image.src) end,
    Header = function(header) return pandoc.Header(header.level + 1, header.content) end,
    CodeBlock = function(code) return pandoc.CodeBlock(code.text, {class = 'text'}) end,  -- so it is fenced
  },
  {Inlines = join_code, Table = simple_table},
}
