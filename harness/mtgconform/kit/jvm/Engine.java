package mtgconform.kit;

import com.google.gson.JsonObject;

/** What an adapter supplies to {@link Server}. */
public interface Engine {
    /** The engine's name, for messages. */
    String name();

    /** The package that the engine's classes are in or under, to tell its exceptions from the adapter's. */
    String packageName();

    /** The reply to `hello`: a `welcome`, or a `failure`. */
    JsonObject hello(JsonObject request);

    /**
     * Sets up the position of `start` in a new game, and plays it, calling {@link Session#await} whenever it waits,
     * and when it is over too. It ends only by {@link Unwind}. It is called again for each replay, so it must seed
     * whatever is random and keep nothing from the call before.
     */
    void play(Session session, JsonObject start);
}
