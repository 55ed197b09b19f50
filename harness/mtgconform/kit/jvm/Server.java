package mtgconform.kit;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.function.Supplier;

/** Serves the protocol on standard input and output, one game after another, on the calling thread. */
public final class Server {
    private Server() {}

    /** Returns when the input ends. From the making of the engine on, whatever is printed goes to standard error. */
    public static void serve(Supplier<Engine> maker) {
        Wire wire = new Wire(System.in, System.out);
        System.setOut(System.err);
        Engine engine = maker.get();
        JsonObject request = wire.read();
        while (request != null) {
            if ("start".equals(Json.text(request, "type"))) {
                request = new Session(wire, engine, request).run();
            } else {
                wire.reply(betweenGames(engine, request));
                request = wire.read();
            }
        }
    }

    private static JsonObject betweenGames(Engine engine, JsonObject request) {
        String type = Json.text(request, "type");
        if ("hello".equals(type)) {
            return engine.hello(request);
        }
        if (Arrays.asList("act", "answer", "observe").contains(type)) {
            return Wire.failure("no game is in progress");
        }
        return Wire.unsupported("the adapter does not implement " + type);
    }
}
