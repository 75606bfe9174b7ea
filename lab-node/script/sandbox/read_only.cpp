#include "script/sandbox/read_only.h"

#include "script/sandbox/lua_api.h"

namespace script {
namespace {

constexpr std::string_view readOnlyError = "Attempt to modify a readonly table";

int refuseAssignment(lua_State* lua) {
    raiseError(lua, readOnlyError);
}

/// A proxy's metatable has `refuseAssignment` as its first element. No script can get hold of that function.
bool isReadOnlyProxy(lua_State* lua, int index) {
    if (lua_getmetatable(lua, index) == 0) {
        return false;
    }
    lua_rawgeti(lua, -1, 1);
    const bool isMarked = lua_tocfunction(lua, -1) == refuseAssignment;
    lua_pop(lua, 2);
    return isMarked;
}

int writeUnlessReadOnly(lua_State* lua) {
    refuseReadOnlyArgument(lua);
    return callWrapped(lua);
}

/// Only for a function that does not return its first argument.
int readRealTable(lua_State* lua) {
    if (lua_gettop(lua) > 0 && isReadOnlyProxy(lua, 1)) {
        luaL_getmetafield(lua, 1, "__index");
        lua_replace(lua, 1);
    }
    return callWrapped(lua);
}

} // namespace

void makeReadOnly(lua_State* lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    setFunction(lua, "__newindex", refuseAssignment);
    lua_pushcfunction(lua, refuseAssignment);
    lua_rawseti(lua, -2, 1);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_replace(lua, -2);
}

void refuseReadOnlyArgument(lua_State* lua) {
    if (lua_gettop(lua) > 0 && isReadOnlyProxy(lua, 1)) {
        raiseError(lua, readOnlyError, 0);
    }
}

void guardRawAccess(lua_State* lua) {
    wrapFunction(lua, "rawset", writeUnlessReadOnly);
    wrapFunction(lua, "setmetatable", writeUnlessReadOnly);
    wrapFunction(lua, "rawget", readRealTable);
    wrapFunction(lua, "next", readRealTable);
    // `pairs` returns the `next` that is its upvalue.
    lua_getfield(lua, -1, "pairs");
    lua_getfield(lua, -2, "next");
    lua_setupvalue(lua, -2, 1);
    lua_pop(lua, 1);
}

} // namespace script
