// The value of a list key: a rope of packed chunks of elements. A short list has one chunk.
#pragma once

#include "store/entry.h"
#include "store/packed.h"
#include "store/rope.h"

namespace store {

class List final : public Collection {
public:
    static constexpr Type kind = Type::List;

    /// Reads neighbouring elements, in either direction, without a search for each. The list must not change meanwhile.
    class Reader {
    public:
        explicit Reader(const List& list) : list_(&list) {}

        ElementView operator[](std::size_t index);

    private:
        const List* list_;
        std::size_t first_ = 0;
        std::vector<Packed::Position> positions_;
    };

    Type type() const override { return kind; }
    std::size_t size() const override { return elements_->size(); }
    std::size_t memoryBytes() const override { return allocatedBytes(sizeof(Elements)) + elements_->memoryBytes(); }
    std::string_view encodingInRedis() const override { return "quicklist"; }

    ElementView operator[](std::size_t index) const;

    void insert(std::size_t index, std::string_view element);
    void replace(std::size_t index, std::string_view element);
    /// From `first` up to, but without, `end`.
    void erase(std::size_t first, std::size_t end);
    /// Erases the elements in that range that equal `unwanted`.
    void eraseEqual(std::size_t first, std::size_t end, std::string_view unwanted);

private:
    using Elements = Rope<Packed>;

    void moveTo(void* storage) override { moveInto(storage, *this); }

    std::unique_ptr<Elements> elements_ = std::make_unique<Elements>();
};

} // namespace store
