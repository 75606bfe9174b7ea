#include "script/sandbox/libraries.h"
#include "script/sandbox/lua_api.h"
#include "script/sandbox/pattern_matcher.h"

#include <algorithm>
#include <cstring>
#include <string>

namespace script {
namespace {

void pushPosition(lua_State* lua, std::size_t position) {
    lua_pushinteger(lua, static_cast<lua_Integer>(position));
}

/// The third argument of `find` and `match`, counted from 0.
std::size_t readStart(lua_State* lua, std::string_view subject) {
    const lua_Integer given = luaL_optinteger(lua, 3, 1);
    const lua_Integer size = std::ssize(subject);
    return static_cast<std::size_t>(std::clamp<lua_Integer>(given < 0 ? given + size : given - 1, 0, size));
}

bool takeAnchor(std::string_view& pattern) {
    const bool isAnchored = pattern.starts_with('^');
    pattern.remove_prefix(isAnchored ? 1 : 0);
    return isAnchored;
}

/// Returns where the first match from `start` on begins.
std::optional<std::size_t> search(PatternMatcher& matcher, std::size_t start, std::size_t lastStart) {
    for (; start <= lastStart; ++start) {
        if (matcher.matchAt(start)) {
            return start;
        }
    }
    return std::nullopt;
}

int findPlainText(lua_State* lua, std::string_view subject, std::string_view text, std::size_t start) {
    // Unlike std::string_view::find, memmem takes linear time whatever the text.
    const auto* found =
        static_cast<const char*>(memmem(subject.data() + start, subject.size() - start, text.data(), text.size()));
    const std::size_t position = found == nullptr ? subject.size() : static_cast<std::size_t>(found - subject.data());
    Budget::of(lua).chargeBytes(position - start + text.size());
    if (found == nullptr) {
        lua_pushnil(lua);
        return 1;
    }
    pushPosition(lua, position + 1);
    pushPosition(lua, position + text.size());
    return 2;
}

/// `find` gives the match's position before its captures, and `match` only the captures.
template <bool ReturnsPosition>
int findPattern(lua_State* lua) {
    const std::string_view subject = textArgument(lua, 1);
    std::string_view pattern = textArgument(lua, 2);
    const std::size_t start = readStart(lua, subject);
    if (ReturnsPosition &&
        (lua_toboolean(lua, 4) != 0 || std::strpbrk(lua_tostring(lua, 2), "^$*+?.([%-") == nullptr)) {
        return findPlainText(lua, subject, pattern, start);
    }
    const bool isAnchored = takeAnchor(pattern);
    PatternMatcher matcher(lua, subject, pattern);
    const auto position = search(matcher, start, isAnchored ? start : subject.size());
    if (!position) {
        lua_pushnil(lua);
        return 1;
    }
    if (!ReturnsPosition) {
        return matcher.pushCaptures();
    }
    pushPosition(lua, *position + 1);
    pushPosition(lua, *position + matcher.matched().size());
    return 2 + (matcher.captureCount() > 0 ? matcher.pushCaptures() : 0);
}

/// The upvalues are the subject, the pattern, and where to go on.
int nextMatch(lua_State* lua) {
    const std::string_view subject = textAt(lua, lua_upvalueindex(1));
    PatternMatcher matcher(lua, subject, textAt(lua, lua_upvalueindex(2)));
    const auto position =
        search(matcher, static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3))), subject.size());
    if (!position) {
        return 0;
    }
    pushPosition(lua, *position + std::max<std::size_t>(matcher.matched().size(), 1));
    lua_replace(lua, lua_upvalueindex(3));
    return matcher.pushCaptures();
}

int iterateMatches(lua_State* lua) {
    textArgument(lua, 1);
    textArgument(lua, 2);
    lua_settop(lua, 2);
    pushPosition(lua, 0);
    lua_pushcclosure(lua, nextMatch, 3);
    return 1;
}

/// Adds the third argument of `gsub`, in which `%1` stands for a capture.
void addTemplate(lua_State* lua, const PatternMatcher& matcher, luaL_Buffer& result) {
    const std::string_view text = textAt(lua, 3);
    Budget::of(lua).charge(text.size());
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool isEscaped = text[index] == '%';
        index += isEscaped ? 1 : 0;
        const char character = index < text.size() ? text[index] : '\0';
        if (!isEscaped || character < '0' || character > '9') {
            luaL_addlstring(&result, &character, 1);
        } else if (character == '0') {
            Budget::of(lua).chargeBytes(matcher.matched().size());
            pushText(lua, matcher.matched());
            luaL_addvalue(&result);
        } else {
            matcher.pushCapture(static_cast<std::size_t>(character - '1'));
            luaL_addvalue(&result);
        }
    }
}

void addReplacement(lua_State* lua, const PatternMatcher& matcher, luaL_Buffer& result) {
    if (lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_call(lua, matcher.pushCaptures(), 1);
    } else if (lua_istable(lua, 3)) {
        matcher.pushCapture(0);
        lua_gettable(lua, 3);
    } else {
        addTemplate(lua, matcher, result);
        return;
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        pushText(lua, matcher.matched());
    } else if (lua_isstring(lua, -1) == 0) {
        raiseError(lua, std::string("invalid replacement value (a ") + luaL_typename(lua, -1) + ')');
    }
    luaL_addvalue(&result);
}

int replaceMatches(lua_State* lua) {
    const std::string_view subject = textArgument(lua, 1);
    std::string_view pattern = textArgument(lua, 2);
    const int maxCount = luaL_optint(lua, 4, static_cast<int>(subject.size() + 1));
    if (lua_isstring(lua, 3) == 0 && !lua_isfunction(lua, 3) && !lua_istable(lua, 3)) {
        luaL_argerror(lua, 3, "string/function/table expected");
    }
    const bool isAnchored = takeAnchor(pattern);
    PatternMatcher matcher(lua, subject, pattern);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    std::size_t copied = 0;
    int count = 0;
    for (std::size_t start = 0; count < maxCount; ++count) {
        const auto position = search(matcher, start, isAnchored ? 0 : subject.size());
        if (!position) {
            break;
        }
        luaL_addlstring(&result, subject.data() + copied, *position - copied);
        addReplacement(lua, matcher, result);
        copied = *position + matcher.matched().size();
        start = std::max(copied, *position + 1);
    }
    Budget::of(lua).charge(subject.size() - copied);
    luaL_addlstring(&result, subject.data() + copied, subject.size() - copied);
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

/// Lua's own goes round its loop even for an empty string, and copies byte by byte.
int repeatText(lua_State* lua) {
    const std::string_view text = textArgument(lua, 1);
    const std::size_t size = text.size() * static_cast<std::size_t>(std::max(luaL_checkint(lua, 2), 0));
    // The result is held twice for a moment.
    Budget::of(lua).requireRoom(2 * size);
    Budget::of(lua).chargeBytes(size);
    std::string result(text.substr(0, size));
    result.reserve(size);
    while (result.size() < size) {
        result.append(result, 0, size - result.size());
    }
    pushText(lua, result);
    return 1;
}

/// A result that Lua already holds takes no memory, so the allocator alone would not charge for making it.
int chargeForResults(lua_State* lua) {
    const int count = callWrapped(lua);
    const bool isText = count > 0 && lua_type(lua, -1) == LUA_TSTRING;
    Budget::of(lua).charge(static_cast<std::size_t>(count) + (isText ? lua_objlen(lua, -1) / 2 : 0));
    return count;
}

int formatWithinBudget(lua_State* lua) {
    // Printing a number takes as long as this many instructions.
    constexpr std::size_t stepsPerValue = 32;
    Budget::of(lua).charge(static_cast<std::size_t>(lua_gettop(lua)) * stepsPerValue);
    return chargeForResults(lua);
}

} // namespace

void pushStringLibrary(lua_State* lua) {
    lua_pushcfunction(lua, luaopen_string);
    lua_call(lua, 0, 1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    setFunction(lua, "find", findPattern<true>);
    setFunction(lua, "match", findPattern<false>);
    setFunction(lua, "gmatch", iterateMatches);
    setFunction(lua, "gfind", iterateMatches);
    setFunction(lua, "gsub", replaceMatches);
    setFunction(lua, "rep", repeatText);
    wrapFunction(lua, "format", formatWithinBudget);
    for (const char* name : {"byte", "lower", "reverse", "sub", "upper"}) {
        wrapFunction(lua, name, chargeForResults);
    }
}

} // namespace script
