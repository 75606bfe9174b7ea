// The system's Qt is not built with ThreadSanitizer, which therefore cannot see it hand work from one thread to
// another, and reports every queued call as a race. These functions take the place of Qt's in the `threads` preset.
// Each calls the real one, and tells the sanitizer of the order that Qt guarantees. Their signatures are those of
// Qt 6.4.
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

namespace {

template <typename Function>
Function* realFunction(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class AnnotatedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit AnnotatedCall(QSlotObjectBase* call) : QSlotObjectBase(&dispatch), call_(call) { __tsan_release(this); }

private:
    static void dispatch(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*isEqual*/) {
        auto* self = static_cast<AnnotatedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->call_->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->call_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* call_;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    static const auto real = realFunction<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    return real(object, new AnnotatedCall(slot), type, ret);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    auto* work = new std::function(std::move(functionToRun));
    QRunnable* runnable = QRunnable::create([this, work] {
        __tsan_acquire(work);
        (*work)();
        delete work;
        __tsan_release(this);
    });
    __tsan_release(work);
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int msecs) {
    static const auto real = realFunction<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi");
    const bool isDone = real(this, msecs);
    if (isDone) {
        __tsan_acquire(this);
    }
    return isDone;
}

void QThread::start(Priority priority) {
    static const auto real = realFunction<void(QThread*, Priority)>("_ZN7QThread5startENS_8PriorityE");
    connect(this, &QThread::finished, [this] { __tsan_release(this); });
    real(this, priority);
}

bool QThread::wait(QDeadlineTimer deadline) {
    static const auto real = realFunction<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer");
    const bool hasEnded = real(this, deadline);
    if (hasEnded) {
        __tsan_acquire(this);
    }
    return hasEnded;
}

/// QProcess starts a child that shares our memory. The sanitizer would reset its state there, and so in the parent too.
// NOLINTNEXTLINE(modernize-avoid-variadic-functions,readability-inconsistent-declaration-parameter-name): as in libc
extern "C" int clone(int (*function)(void*), void* stack, int flags, void* argument, ...) noexcept {
    static const auto real = realFunction<int(int (*)(void*), void*, int, void*, pid_t*, void*, pid_t*)>("clone");
    std::va_list rest;
    va_start(rest, argument);
    auto* pidDescriptor = va_arg(rest, pid_t*);
    va_end(rest);
    return real(function, stack, flags & ~CLONE_VM, argument, pidDescriptor, nullptr, nullptr);
}

#endif
