#include "script/sandbox/budget.h"
#include "script/sandbox/libraries.h"
#include "script/sandbox/lua_api.h"
#include "script/sandbox/read_only.h"

#include <string>

namespace script {
namespace {

/// Throwing and catching an exception takes a few microseconds.
constexpr std::size_t stepsPerError = 1000;
/// Compiling is much slower than copying.
constexpr std::size_t stepsPerCompiledByte = 4;

/// Returns what `pcall` does: whether the call succeeded, and then its results, which are the whole stack.
int finishProtectedCall(lua_State* lua, int status) {
    Budget::of(lua).charge(status == 0 ? 0 : stepsPerError);
    luaL_checkstack(lua, 1, "too many results");
    lua_pushboolean(lua, status == 0 ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/// As in Redis, the error of `redis.call` comes back as its text, and not as the table that was raised.
int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    if (status != 0 && lua_istable(lua, -1) && pushField(lua, "err", LUA_TSTRING)) {
        lua_replace(lua, -2);
    }
    return finishProtectedCall(lua, status);
}

/// Lua counts no instructions in a handler of the budget's own error, so that handler could run for ever.
int handleErrorWithinBudget(lua_State* lua) {
    if (Budget::of(lua).exceeded() == Budget::Exceeded::Nothing) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, 1, 1);
    }
    return 1;
}

int protectedCallWithHandler(lua_State* lua) {
    luaL_checkany(lua, 2);
    lua_settop(lua, 2);
    lua_pushcclosure(lua, handleErrorWithinBudget, 1);
    lua_insert(lua, 1);
    const int status = lua_pcall(lua, 0, LUA_MULTRET, 1);
    lua_remove(lua, 1);
    return finishProtectedCall(lua, status);
}

int compileForScript(lua_State* lua, std::string_view source, const char* name) {
    Budget::of(lua).charge(stepsPerError + source.size() * stepsPerCompiledByte);
    if (compileSource(lua, source, name)) {
        return 1;
    }
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

int loadString(lua_State* lua) {
    const std::string_view source = textArgument(lua, 1);
    return compileForScript(lua, source, luaL_optstring(lua, 2, source.data()));
}

/// The pieces are joined first, so that no code of the script runs while the compiler does.
int loadPieces(lua_State* lua) {
    const char* name = luaL_optstring(lua, 2, "=(load)");
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    std::string source;
    while (true) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        if (!lua_isnil(lua, -1) && lua_isstring(lua, -1) == 0) {
            raiseError(lua, "reader function must return a string");
        }
        const std::string_view piece = textAt(lua, -1);
        if (piece.empty()) {
            return compileForScript(lua, source, name);
        }
        Budget::of(lua).charge(piece.size() * stepsPerCompiledByte);
        source += piece;
        lua_pop(lua, 1);
    }
}

/// The options that tune or stop the collector do nothing, because they would outlast the script.
int collectGarbage(lua_State* lua) {
    constexpr const char* options[] = {"count",   "collect",  "step",       "stop",
                                       "restart", "setpause", "setstepmul", nullptr};
    const std::string_view option = options[luaL_checkoption(lua, 1, "collect", options)];
    if (option == "collect" || option == "step") {
        Budget::of(lua).chargeBytes(Budget::of(lua).usedBytes());
        lua_gc(lua, LUA_GCCOLLECT, 0);
    }
    if (option == "step") {
        lua_pushboolean(lua, 1);
    } else {
        lua_pushnumber(lua, option == "count" ? static_cast<double>(Budget::of(lua).usedBytes()) / 1024 : 0);
    }
    return 1;
}

int unpackWithinBudget(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::int64_t first = luaL_optint(lua, 2, 1);
    const std::int64_t last = luaL_optint(lua, 3, static_cast<int>(lua_objlen(lua, 1)));
    // Lua's own check overflows for a range that is wider than an int.
    if (last - first >= LUAI_MAXCSTACK) {
        raiseError(lua, "too many results to unpack");
    }
    Budget::of(lua).charge(last < first ? 0 : static_cast<std::size_t>(last - first));
    return callWrapped(lua);
}

int toNumberWithinBudget(lua_State* lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        Budget::of(lua).charge(lua_objlen(lua, 1));
    }
    return callWrapped(lua);
}

} // namespace

bool compileSource(lua_State* lua, std::string_view source, const char* name) {
    if (source.starts_with(LUA_SIGNATURE[0])) {
        pushText(lua, "lab-node does not load bytecode");
        return false;
    }
    return luaL_loadbuffer(lua, source.data(), source.size(), name) == 0;
}

void pushBaseLibrary(lua_State* lua) {
    lua_pushcfunction(lua, luaopen_base);
    lua_call(lua, 0, 0);
    lua_newtable(lua);
    for (const char* name :
         {"_VERSION", "assert", "error", "gcinfo", "getmetatable", "ipairs", "next", "pairs", "rawequal", "rawget",
          "rawset", "select", "setmetatable", "tonumber", "tostring", "type", "unpack"}) {
        lua_getglobal(lua, name);
        lua_setfield(lua, -2, name);
    }
    setFunction(lua, "pcall", protectedCall);
    setFunction(lua, "xpcall", protectedCallWithHandler);
    setFunction(lua, "loadstring", loadString);
    setFunction(lua, "load", loadPieces);
    setFunction(lua, "collectgarbage", collectGarbage);
    wrapFunction(lua, "unpack", unpackWithinBudget);
    wrapFunction(lua, "tonumber", toNumberWithinBudget);
    guardRawAccess(lua);
}

} // namespace script
