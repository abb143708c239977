vim.opt.runtimepath:prepend("/path/to/npc/editors/nvim")
require("npc").setup()
