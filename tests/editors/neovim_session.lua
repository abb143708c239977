-- A session with Neovim's own client. It returns what it saw.
local seen = {}

local function wait_for(what, holds)
  assert(vim.wait(120000, holds, 10), "gave up waiting for " .. what)
end

local function text(file)
  return table.concat(vim.api.nvim_buf_get_lines(vim.fn.bufnr(file), 0, -1, true), "\n") .. "\n"
end

local function errors()
  return vim.diagnostic.get(vim.fn.bufnr("guard.npc"), { severity = vim.diagnostic.severity.ERROR })
end

local function has_error(words)
  return function()
    local first = errors()[1]
    return first ~= nil and first.message:find(words, 1, true) ~= nil
  end
end

local function go_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, "c") > 0, pattern)
end

local function ask(method)
  local answers = vim.lsp.buf_request_sync(0, "textDocument/" .. method, vim.lsp.util.make_position_params(0, "utf-16"), 120000)
  return select(2, next(answers)).result
end

-- It takes the first of any choice.
vim.ui.select = function(items, _, choose)
  choose(items[1], 1)
end

vim.cmd("edit guard.npc")
seen.filetype = { vim.bo.filetype, vim.bo.commentstring }
wait_for("the error", has_error("`helth`"))
local first = errors()[1]
seen.underlined = vim.fn.getline(first.lnum + 1):sub(first.col + 1, first.end_col)

go_to("helth")
vim.lsp.buf.code_action()
wait_for("the quick fix", function() return #errors() == 0 end)
seen.hover = ask("hover").contents.value

go_to("amount")
seen.completions = vim.tbl_map(function(item) return item.label end, ask("completion"))

local before = text("guard.npc");
(vim.lsp.buf.format or vim.lsp.buf.formatting)()
wait_for("the formatting", function() return text("guard.npc") ~= before end)

go_to("health")
vim.lsp.buf.definition()
wait_for("the jump", function() return vim.fn.expand("%:t") == "person.npc" end)
seen.definition = { vim.fn.line("."), vim.fn.expand("<cword>") }

vim.lsp.buf.rename("life")
wait_for("the renaming", function() return text("guard.npc"):find("life") ~= nil end)
seen.renamed = { text("person.npc"), text("guard.npc") }

ask("hover") -- sends this buffer's change now
vim.cmd("buffer guard.npc")
vim.lsp.buf_request_sync(0, "workspace/executeCommand", ask("codeLens")[1].command, 120000)
wait_for("the test's failure", has_error('test "t"'))
seen.failed = vim.fn.getline(errors()[1].lnum + 1)

vim.api.nvim_buf_set_lines(vim.fn.bufnr("person.npc"), 0, 1, true, { "signal hurt(amount: int)" })
wait_for("the importer's error", has_error("`damaged`"))
seen.servers = #(vim.lsp.get_clients or vim.lsp.get_active_clients)()
return seen
