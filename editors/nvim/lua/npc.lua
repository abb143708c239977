-- Starts `npcc lsp` for .npc files, in Neovim 0.7 and later.
local M = {}

---@param file string
---@return string
local function root_of(file)
  local folder = vim.fn.fnamemodify(file, ":p:h")
  local above = folder
  while not vim.loop.fs_stat(above .. "/.git") do
    local parent = vim.fn.fnamemodify(above, ":h")
    if parent == above then
      return folder
    end
    above = parent
  end
  return above
end

-- What vim.lsp.start does since 0.8, for the current buffer.
---@param config table
local function start_in_0_7(config)
  vim.bo.omnifunc = "v:lua.vim.lsp.omnifunc"
  vim.bo.tagfunc = "v:lua.vim.lsp.tagfunc"
  for _, client in pairs(vim.lsp.get_active_clients()) do
    if client.name == config.name and client.config.root_dir == config.root_dir then
      return vim.lsp.buf_attach_client(0, client.id)
    end
  end
  return vim.lsp.buf_attach_client(0, vim.lsp.start_client(config))
end

---@param options? table as for vim.lsp.start, such as `cmd`, `root_dir` and `on_attach`
function M.setup(options)
  vim.api.nvim_create_autocmd("FileType", {
    group = vim.api.nvim_create_augroup("npc", {}),
    pattern = "npc",
    callback = function()
      local defaults = { name = "npcc", cmd = { "npcc", "lsp" }, root_dir = root_of(vim.api.nvim_buf_get_name(0)) }
      local config = vim.tbl_extend("force", defaults, options or {})
      if vim.fn.executable(config.cmd[1]) == 1 then
        (vim.lsp.start or start_in_0_7)(config)
      else
        local advice = " is not found. Install a package of npc, or run ./dev build in npc's source folder."
        vim.notify_once(config.cmd[1] .. advice .. " Then put npcc on PATH, or name it in `cmd`.", vim.log.levels.WARN)
      end
    end,
  })
end

return M
