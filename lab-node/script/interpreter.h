// A Lua 5.1 interpreter with the scripts that it has compiled. It knows nothing of the node but the `Host` of a run.
#pragma once

#include "script/host.h"
#include "script/sandbox/budget.h"
#include "script/shebang.h"

#include <map>

namespace script {

struct Script {
    std::string sha;
    std::optional<Flags> flags;
    int function = 0; // a reference in Lua's registry
};

class Interpreter {
public:
    struct Request {
        const Script& script;
        wire::Arguments keys;
        wire::Arguments arguments;
        wire::Protocol protocol; // the client's
    };

    Interpreter();

    /// Compiles the script, unless it has been loaded before.
    wire::Result<const Script*> load(std::string_view body);
    /// Ignores case. Returns null if no such script has been loaded.
    const Script* find(std::string_view sha) const;
    std::size_t scriptCount() const { return bySha_.size(); }

    /// Returns the reply in RESP, which is valid until the next run. An error reply is a failure.
    wire::Result<std::string_view> run(const Request& request, Host& host);

private:
    static int runProtected(lua_State* lua);
    static int describeError(lua_State* lua);
    void createGlobals();
    void collectGarbage();
    wire::Failure failureOf(const Script& script) const;

    Budget budget_;
    RunState state_;
    int globals_ = 0; // the real table, as a reference in Lua's registry
    std::map<std::string, Script, std::less<>> bySha_;
    std::map<std::string, const Script*, std::less<>> byBody_; // saves EVAL from hashing the script every time

    const Request* request_ = nullptr;
    std::string reply_;
    std::string error_;
    std::string errorLocation_;
};

} // namespace script
