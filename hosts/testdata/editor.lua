-- The arguments are a configuration file and, as JSON, gopls's "analyses" setting and the steps to play.
-- This saves nothing, and prints what the editor shows after each step.
dofile(arg[1])
vim.cmd('filetype on')
vim.o.swapfile = false
vim.lsp.config('gopls', { settings = { gopls = { analyses = vim.json.decode(arg[2]) } } })

-- With this setting gopls says when it has diagnosed each opened or changed buffer, so nothing here depends on timing.
vim.lsp.config('gopls', { init_options = { verboseWorkDoneProgress = true } })
local sent, diagnosed = 0, 0
vim.api.nvim_create_autocmd('LspProgress', {
  pattern = 'end',
  callback = function(event)
    local title = event.data.params.value.title
    if title == 'diagnosing opened files' or title == 'diagnosing changed files' then
      diagnosed = diagnosed + 1
    end
  end,
})

local function settle()
  sent = sent + 1
  assert(vim.wait(8 * 60 * 1000, function() return diagnosed >= sent end, 5), 'gopls does not answer')
end

-- Neovim only shows a notice if there is no quick fix, and no diagnosis would follow.
vim.notify = function(message)
  io.stderr:write(message, '\n')
  if message:find('No code actions') then
    os.exit(1)
  end
end

local function shown()
  local all = {}
  for _, d in ipairs(vim.diagnostic.get()) do
    local related = {}
    for _, place in ipairs(d.user_data.lsp.relatedInformation or {}) do
      table.insert(related, place.message)
    end
    table.insert(all, {
      file = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(d.bufnr), ':.'), line = d.lnum + 1, column = d.col + 1,
      source = d.source, rule = d.code, severity = vim.diagnostic.severity[d.severity], message = d.message, related = related,
    })
  end
  return all
end

for _, step in ipairs(vim.json.decode(arg[3])) do
  local started = vim.uv.hrtime()
  if vim.fn.bufloaded(step.file) == 0 then
    vim.cmd.edit(step.file)
    settle()
  end
  vim.cmd.buffer(step.file)
  if step.old then
    local row, column = unpack(vim.fn.searchpos('\\V' .. step.old, 'w'))
    assert(row > 0, step.old .. ' is not in ' .. step.file)
    if step.new then
      vim.api.nvim_buf_set_text(0, row - 1, column - 1, row - 1, column - 1 + #step.old, { step.new })
    else
      vim.lsp.buf.code_action({ context = { only = { 'quickfix' } }, apply = true })
    end
    settle()
  end
  local text = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n') .. '\n'
  io.stdout:write(vim.json.encode({ diagnostics = shown(), text = text, seconds = (vim.uv.hrtime() - started) / 1e9 }), '\n')
end
