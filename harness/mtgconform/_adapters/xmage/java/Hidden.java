package mtgconform.xmage;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reaches the fields and methods of XMage that are not public. */
final class Hidden {
    private Hidden() {}

    /** `instance` is null for a static field. */
    static Object read(Class<?> owner, String name, Object instance) {
        try {
            return field(owner, name).get(instance);
        } catch (ReflectiveOperationException moved) {
            throw new NoSuchFieldError(owner.getName() + "." + name);
        }
    }

    static void write(Class<?> owner, String name, Object instance, Object value) {
        try {
            field(owner, name).set(instance, value);
        } catch (ReflectiveOperationException moved) {
            throw new NoSuchFieldError(owner.getName() + "." + name);
        }
    }

    static <T> void call(Class<?> owner, String name, Object instance, Class<T> type, T argument) {
        try {
            Method method = owner.getDeclaredMethod(name, type);
            method.setAccessible(true);
            method.invoke(instance, argument);
        } catch (InvocationTargetException wrapper) {
            throw new IllegalStateException(wrapper.getCause());
        } catch (ReflectiveOperationException moved) {
            throw new NoSuchMethodError(owner.getName() + "." + name);
        }
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
