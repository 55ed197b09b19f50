package mtgconform.xmage;

import java.util.Arrays;

/** Which part of XMage opened a dialog. Many dialogs have the same shape, and differ only in that. */
final class Caller {
    private Caller() {}

    /** The simple name of the nearest of XMage's classes that is not a player or a target; empty if there is none. */
    static String name() {
        return Arrays.stream(new Throwable().getStackTrace()).map(StackTraceElement::getClassName)
                .filter(name -> name.startsWith("mage.") && !name.matches("mage\\.(players|target)\\..*")).findFirst()
                .map(name -> name.substring(name.lastIndexOf('.') + 1)).orElse("");
    }

    static boolean isWithin(String method) {
        return Arrays.stream(new Throwable().getStackTrace()).anyMatch(frame -> frame.getMethodName().equals(method));
    }
}
