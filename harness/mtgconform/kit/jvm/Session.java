package mtgconform.kit;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * One game's conversation. Requests are read wherever the game waits, which may be inside the engine's callbacks.
 * The accepted inputs are kept, and something is taken back by playing a new game with those that remain.
 *
 * <p>A method that returns {@link Unwind} has settled the reply, and the caller throws what it returns.
 */
public final class Session {
    /** An engine may order collections by random ids, so a replay can come out differently and be tried again. */
    private static final int REPLAY_ATTEMPTS = 20;

    private final Wire wire;
    private final Engine engine;
    private final JsonObject start;
    private final List<JsonObject> inputs = new ArrayList<>();
    /** What was pending, and the state if it was asked for, after each number of inputs. */
    private final TreeMap<Integer, JsonObject> pendings = new TreeMap<>();
    private final TreeMap<Integer, JsonObject> states = new TreeMap<>();
    private int played;
    private int failedReplays;
    /** Sent in place of what is pending, once the game is back where it was. */
    private JsonObject owed;
    private JsonObject offerWanted;
    private boolean unwinding;
    private boolean finished;
    private JsonObject nextRequest;

    Session(Wire wire, Engine engine, JsonObject start) {
        this.wire = wire;
        this.engine = engine;
        this.start = start;
    }

    /** Plays until a request comes that is not for this game, and returns that request. */
    JsonObject run() {
        while (!finished) {
            played = 0;
            unwinding = false;
            try {
                engine.play(this, start);
                fail("the adapter stopped playing before the next game began");
            } catch (Unwind expected) {
                // The fields say whether to play it again.
            } catch (RuntimeException | StackOverflowError | LinkageError error) {
                if (!unwinding) {
                    crash(error);
                }
            }
        }
        return nextRequest;
    }

    /** Says what is pending and returns the next `act` or `answer`, serving `observe` meanwhile. */
    public JsonObject await(JsonObject pending, Supplier<JsonObject> state) {
        if (unwinding) {
            throw new Unwind();
        }
        checkReplay(pending, state);
        if (played < inputs.size()) {
            return inputs.get(played++);
        }
        failedReplays = 0;
        wire.reply(owed == null ? pending : owed);
        owed = null;
        while (true) {
            JsonObject request = wire.read();
            String type = request == null ? null : Json.text(request, "type");
            if ("observe".equals(type)) {
                states.put(played, state.get());
                wire.reply(states.get(played));
            } else if ("act".equals(type) || "answer".equals(type)) {
                inputs.add(request);
                return inputs.get(played++);
            } else if (request == null || "start".equals(type) || "hello".equals(type)) {
                nextRequest = request;
                finished = true;
                throw replay();
            } else {
                wire.reply(Wire.unsupported("the adapter does not implement " + type));
            }
        }
    }

    /** A replay that went differently must not be passed off as the engine failing to take something back. */
    private void checkReplay(JsonObject pending, Supplier<JsonObject> state) {
        JsonObject before = pendings.putIfAbsent(played, pending);
        if (before == null
                || before.equals(pending) && (!states.containsKey(played) || states.get(played).equals(state.get()))) {
            return;
        }
        if (++failedReplays >= REPLAY_ATTEMPTS) {
            throw fail(engine.name() + " played the same inputs differently, so the last one could not be taken back");
        }
        throw replay();
    }

    /**
     * The action that will come next, if this is a replay and it is already known. Where the engine offers an
     * action before the question that the protocol takes it in, this says whether to take the offer.
     */
    public JsonObject upcomingAction() {
        return played < inputs.size() ? inputs.get(played).getAsJsonObject("action") : null;
    }

    /** Takes the input that {@link #upcomingAction} showed. */
    public void takeUpcoming() {
        played++;
    }

    /** The input that was taken last, or null. */
    public JsonObject latest() {
        return played == 0 ? null : inputs.get(played - 1);
    }

    /** Refuses the latest input, which has changed nothing. The caller waits again. */
    public void decline(String reason) {
        rewind(played - 1, refusal(latest().has("action") ? "action" : "answer", reason));
        played--;
    }

    /** Refuses the latest answer, and takes back whatever it has done. */
    public Unwind refuseAnswer(String reason) {
        rewind(played - 1, refusal("answer", reason));
        return replay();
    }

    /** Refuses the latest action, and takes it back with the answers that have followed it. */
    public Unwind refuseAction(String reason) {
        int act = played - 1;
        while (!inputs.get(act).has("action")) {
            act--;
        }
        rewind(act, refusal("action", reason));
        return replay();
    }

    /** For what the engine lacks or the adapter can't express. That is never a refusal. */
    public Unwind unsupported(String reason) {
        if (played == 0) {
            return end(Wire.unsupported(reason));
        }
        rewind(played - 1, Wire.unsupported(reason));
        return replay();
    }

    public Unwind fail(String reason) {
        return end(Wire.failure(reason));
    }

    /** Ends the game with a failure that says whether the engine or the adapter threw. */
    public Unwind crash(Throwable error) {
        StackTraceElement origin = Arrays.stream(error.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith(engine.packageName() + ".") || isOurs(frame))
                .findFirst().orElse(null);
        String place = origin == null ? "" : " at " + origin;
        if (error instanceof IncompatibleClassChangeError) {
            return fail("this " + engine.name() + "'s API is not the one that the adapter was written for: "
                    + error + place);
        }
        String culprit = origin != null && isOurs(origin) ? "the " + engine.name() + " adapter" : engine.name();
        return fail(culprit + " threw " + error + place);
    }

    private boolean isOurs(StackTraceElement frame) {
        String adapter = engine.getClass().getName();
        return frame.getClassName().startsWith("mtgconform.")
                || frame.getClassName().startsWith(adapter.substring(0, adapter.lastIndexOf('.') + 1));
    }

    /** Plays again so that the latest input is met as {@link #upcomingAction}, which can fail only once. */
    public Unwind replayForOffer() {
        if (offerWanted == latest()) {
            return unsupported(engine.name() + " offered that action only before an earlier input");
        }
        offerWanted = latest();
        return replay();
    }

    /** Plays the same inputs again from the start. */
    public Unwind replay() {
        unwinding = true;
        return new Unwind();
    }

    private Unwind end(JsonObject reply) {
        if (!unwinding) {
            wire.reply(reply);
            nextRequest = wire.read();
            finished = true;
        }
        return replay();
    }

    private void rewind(int kept, JsonObject reply) {
        if (unwinding) {
            return; // the engine's `finally` blocks are running in a game that is already abandoned
        }
        inputs.subList(kept, inputs.size()).clear();
        pendings.tailMap(kept, false).clear();
        states.tailMap(kept, false).clear();
        owed = reply;
    }

    private static JsonObject refusal(String scope, String reason) {
        return Json.object("type", "refused", "scope", scope, "reason", reason);
    }
}
