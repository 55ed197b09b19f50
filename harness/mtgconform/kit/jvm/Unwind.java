package mtgconform.kit;

/**
 * Abandons the engine's game loop from inside one of its callbacks. It is an Error because an engine may catch
 * every Exception and play on.
 */
public final class Unwind extends Error {
    private static final long serialVersionUID = 1L;

    Unwind() {
        super(null, null, false, false);
    }
}
