package mtgconform.xmage;

import java.lang.reflect.Field;

/** Reaches the fields of XMage that have no accessor. */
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

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
