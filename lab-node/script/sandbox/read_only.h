// Tables that scripts share, and so must not change. Lua has no read-only tables, so a script gets an empty proxy
// whose metatable reads from the real table. The functions that ignore metatables are made to respect proxies.
#pragma once

struct lua_State;

namespace script {

/// Replaces the table on top of the stack by its proxy.
void makeReadOnly(lua_State* lua);
/// Raises Redis's error if the first argument is a proxy.
void refuseReadOnlyArgument(lua_State* lua);
/// Wraps `rawset`, `setmetatable`, `rawget`, `next` and `pairs` in the table of globals on top of the stack.
void guardRawAccess(lua_State* lua);

} // namespace script
