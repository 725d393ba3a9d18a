-- For Neovim 0.11 or later. With nvim-lspconfig, only cmd is needed.
vim.lsp.config('gopls', {
  cmd = { 'tfprovidervet-gopls' },
  filetypes = { 'go', 'gomod', 'gowork' },
  root_markers = { 'go.work', 'go.mod' },
  -- cmd_env = { TFPROVIDERVET_FLAGS = '-audit -checks=all,-listorder' },
})
vim.lsp.enable('gopls')
