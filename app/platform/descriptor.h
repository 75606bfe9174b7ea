// File descriptors: the type that owns one, and the few operations that Qt and Asio do not offer.
#pragma once

#include <utility>

namespace platform {

/// Owns a file descriptor, and closes it when destroyed.
class Descriptor {
public:
    Descriptor() = default;
    /// A negative number, as a failed system call returns, makes an invalid descriptor.
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    bool isValid() const { return number_ >= 0; }
    int number() const { return number_; }
    /// Gives up ownership. Closing the descriptor is then up to the caller.
    int release() { return std::exchange(number_, -1); }

private:
    int number_ = -1;
};

/// A second descriptor for the same file or socket. Child processes do not inherit it.
Descriptor duplicateDescriptor(int number);
/// Keeps child processes from inheriting the descriptor.
void setCloseOnExec(int number);
/// Raises the soft limit on open descriptors, which is often only 1,024, as far as the hard limit allows, up to 65,536.
void raiseDescriptorLimit();

} // namespace platform
