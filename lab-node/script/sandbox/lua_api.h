// Lua's C interface, and a few helpers on it. A Lua error is a C++ exception here, so destructors run.
#pragma once

#include <lua.hpp>

#include <cstdlib>
#include <string_view>

namespace script {

/// The value as text, which is empty unless it is a string or a number. It lasts while the value is on the stack.
inline std::string_view textAt(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* bytes = lua_tolstring(lua, index, &size);
    return bytes == nullptr ? std::string_view("") : std::string_view(bytes, size);
}

/// The same for an argument, with Lua's usual error if it has another type.
inline std::string_view textArgument(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* bytes = luaL_checklstring(lua, index, &size);
    return {bytes, size};
}

inline void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

/// Pushes a field of the table on top of the stack if it has that type, and otherwise nothing. No metamethod runs.
inline bool pushField(lua_State* lua, std::string_view name, int type) {
    pushText(lua, name);
    lua_rawget(lua, -2);
    if (lua_type(lua, -1) == type) {
        return true;
    }
    lua_pop(lua, 1);
    return false;
}

/// Raises the value on top of the stack as an error.
[[noreturn]] inline void raiseTop(lua_State* lua) {
    lua_error(lua);
    std::abort();
}

/// Raises an error that begins with the caller's file and line. With level 0, it has no such prefix.
[[noreturn]] inline void raiseError(lua_State* lua, std::string_view message, int level = 1) {
    luaL_where(lua, level);
    pushText(lua, message);
    lua_concat(lua, 2);
    raiseTop(lua);
}

/// Sets a function in the table on top of the stack.
inline void setFunction(lua_State* lua, const char* name, lua_CFunction function) {
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
}

/// Replaces a C function in the table on top of the stack by one that can `callWrapped`. A function can be wrapped
/// once.
inline void wrapFunction(lua_State* lua, const char* name, lua_CFunction wrapper) {
    lua_getfield(lua, -1, name);
    // The original runs in the wrapper's frame, so that is where it looks for its own upvalue.
    if (lua_getupvalue(lua, -1, 1) == nullptr) {
        lua_pushnil(lua);
    }
    lua_insert(lua, -2);
    lua_pushcclosure(lua, wrapper, 2);
    lua_setfield(lua, -2, name);
}

/// Runs the original in the wrapper's own frame, so that its errors still name the function and the script's line.
inline int callWrapped(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

} // namespace script
