#include "script/interpreter.h"

#include "script/conversions.h"
#include "script/node_libraries.h"
#include "script/sandbox/libraries.h"
#include "script/sandbox/read_only.h"
#include "script/sha1.h"
#include "wire/text.h"

namespace script {
namespace {

// Two functions stay at the bottom of Lua's stack, so that a run need not create them.
constexpr int errorHandlerIndex = 1;
constexpr int runnerIndex = 2;

Interpreter& interpreterOf(lua_State* lua) {
    return *static_cast<Interpreter*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int refuseMissingGlobal(lua_State* lua) {
    raiseError(lua, wire::concat("Script attempted to access nonexistent global variable '", textAt(lua, 2), "'"));
}

/// Sets a global to an array of strings. The real table of globals is on top of the stack.
void setArray(lua_State* lua, std::string_view name, wire::Arguments strings) {
    pushText(lua, name);
    lua_createtable(lua, static_cast<int>(strings.size()), 0);
    int index = 0;
    for (const std::string_view string : strings) {
        pushText(lua, string);
        lua_rawseti(lua, -2, ++index);
    }
    lua_rawset(lua, -3);
}

/// All strings share a metatable, which leads to the real `string` table. `getmetatable` gets a read-only proxy.
void hideStringMetatable(lua_State* lua) {
    pushText(lua, "");
    lua_getmetatable(lua, -1);
    lua_newtable(lua);
    lua_getfield(lua, -4, "string");
    lua_setfield(lua, -2, "__index");
    makeReadOnly(lua);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

/// The reply for the error that is the only value on the stack.
std::string errorText(lua_State* lua) {
    switch (lua_type(lua, 1)) {
    case LUA_TTABLE:
        return pushField(lua, "err", LUA_TSTRING) ? lua_tostring(lua, -1) : "ERR unknown error";
    case LUA_TSTRING:
    case LUA_TNUMBER:
        return wire::concat("ERR ", lua_tostring(lua, 1));
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, 1) != 0 ? "ERR true" : "ERR false";
    default:
        return wire::concat("ERR ", luaL_typename(lua, 1));
    }
}

} // namespace

Interpreter::Interpreter() {
    createGlobals();
    for (const lua_CFunction function : {describeError, runProtected}) {
        lua_pushlightuserdata(budget_.lua(), this);
        lua_pushcclosure(budget_.lua(), function, 1);
    }
}

void Interpreter::createGlobals() {
    lua_State* lua = budget_.lua();
    const auto addLibrary = [lua](const char* name) {
        makeReadOnly(lua);
        lua_setfield(lua, -2, name);
    };
    pushBaseLibrary(lua);
    pushStringLibrary(lua);
    addLibrary("string");
    pushTableLibrary(lua);
    addLibrary("table");
    pushJsonLibrary(lua);
    addLibrary("cjson");
    pushMathLibrary(lua, state_);
    addLibrary("math");
    pushRedisLibrary(lua, state_);
    addLibrary("redis");
    hideStringMetatable(lua);

    lua_newtable(lua);
    setFunction(lua, "__index", refuseMissingGlobal);
    lua_setmetatable(lua, -2);
    // Every function that is compiled from now on sees only the proxy.
    lua_pushvalue(lua, -1);
    makeReadOnly(lua);
    lua_pushvalue(lua, -1);
    lua_replace(lua, LUA_GLOBALSINDEX);
    lua_setfield(lua, -2, "_G");
    globals_ = luaL_ref(lua, LUA_REGISTRYINDEX);
}

wire::Result<const Script*> Interpreter::load(std::string_view body) {
    if (const auto known = byBody_.find(body); known != byBody_.end()) {
        return known->second;
    }
    const auto flags = TRY(parseShebang(body));
    lua_State* lua = budget_.lua();
    // The end of the shebang's line stays, so that errors give the right line numbers.
    if (!compileSource(lua, flags ? body.substr(body.find('\n')) : body, "@user_script")) {
        wire::Failure failure{wire::concat("ERR Error compiling script (new function): ", lua_tostring(lua, -1))};
        lua_pop(lua, 1);
        // Nothing else would collect the garbage of a client that sends only faulty scripts.
        lua_gc(lua, LUA_GCSTEP, 0);
        return failure;
    }
    const std::string sha = sha1Hex(body);
    const Script& script = bySha_[sha] = {sha, flags, luaL_ref(lua, LUA_REGISTRYINDEX)};
    byBody_.emplace(body, &script);
    return &script;
}

const Script* Interpreter::find(std::string_view sha) const {
    auto found = bySha_.find(sha);
    if (found == bySha_.end() && sha.size() == sha1HexLength) {
        found = bySha_.find(wire::toLower(sha));
    }
    return found == bySha_.end() ? nullptr : &found->second;
}

/// All that can raise a Lua error happens in here, including running out of memory for the arguments.
int Interpreter::runProtected(lua_State* lua) {
    Interpreter& self = interpreterOf(lua);
    const Request& request = *self.request_;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self.globals_);
    setArray(lua, "KEYS", request.keys);
    setArray(lua, "ARGV", request.arguments);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, request.script.function);
    lua_call(lua, 0, 1);
    writeResult(lua, self.reply_, request.protocol, self.state_.protocol);
    return 0;
}

/// Runs before the stack is unwound, while the script's line can still be found.
int Interpreter::describeError(lua_State* lua) {
    Interpreter& self = interpreterOf(lua);
    self.error_ = errorText(lua);
    lua_Debug frame{};
    // Level 1 raised the error. A C function has no line, so the nearest caller that has one is reported.
    for (int level = 1; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.what != std::string_view("C")) {
            self.errorLocation_ = wire::concat(", on ", frame.source, ':', frame.currentline);
            break;
        }
    }
    return 1;
}

wire::Failure Interpreter::failureOf(const Script& script) const {
    std::string error = error_.empty() ? "ERR the script failed while handling an error" : error_;
    if (budget_.exceeded() == Budget::Exceeded::Steps) {
        error = wire::concat("ERR lab-node stopped the script after ", maxSteps, " steps. Its writes so far remain.");
    } else if (budget_.exceeded() == Budget::Exceeded::Time) {
        error = wire::concat("ERR lab-node stopped the script after ", maxTime.count(),
                             " seconds. Its writes so far remain.");
    } else if (budget_.exceeded() == Budget::Exceeded::Memory) {
        error = wire::concat("ERR lab-node stopped the script, which needs more than ", maxMemoryBytes >> 20,
                             " MiB. Its writes so far remain.");
    }
    return {wire::concat(error, " script: ", script.sha, errorLocation_, '.')};
}

void Interpreter::collectGarbage() {
    constexpr std::size_t worthwhileBytes = std::size_t{1} << 20;
    lua_State* lua = budget_.lua();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals_);
    setArray(lua, "KEYS", {});
    setArray(lua, "ARGV", {});
    lua_pop(lua, 1);
    // A collection only halves the buffer in which Lua joins strings.
    for (std::size_t before = SIZE_MAX; budget_.usedBytes() + worthwhileBytes < before;) {
        before = budget_.usedBytes();
        lua_gc(lua, LUA_GCCOLLECT, 0);
    }
}

wire::Result<std::string_view> Interpreter::run(const Request& request, Host& host) {
    // A run that leaves more memory in use than this is followed by a full garbage collection.
    constexpr std::size_t keptBytes = std::size_t{4} << 20;
    lua_State* lua = budget_.lua();
    request_ = &request;
    state_.host = &host;
    state_.protocol = wire::Protocol::Resp2;
    state_.randomState.reset();
    error_.clear();
    errorLocation_.clear();
    reply_.clear();
    if (reply_.capacity() > keptBytes) {
        reply_.shrink_to_fit();
    }
    const std::size_t bytesBefore = budget_.usedBytes();

    lua_pushvalue(lua, runnerIndex);
    budget_.start([&host] { return host.readStopwatch(); });
    const bool succeeded = lua_pcall(lua, 0, 0, errorHandlerIndex) == 0;
    wire::Result<std::string_view> outcome = std::string_view(reply_);
    if (!succeeded) {
        outcome = failureOf(request.script);
    } else if (reply_.starts_with('-')) {
        outcome = wire::Failure{reply_.substr(1, reply_.size() - 3)};
    }
    budget_.finish();

    lua_settop(lua, runnerIndex);
    if (budget_.usedBytes() > bytesBefore + keptBytes) {
        collectGarbage();
    }
    return outcome;
}

} // namespace script
