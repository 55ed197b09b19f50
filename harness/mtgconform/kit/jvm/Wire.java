package mtgconform.kit;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Requests and replies as JSON lines. */
final class Wire {
    private final BufferedReader requests;
    private final PrintStream replies;
    private JsonElement seq;

    Wire(InputStream in, PrintStream out) {
        requests = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        replies = out;
    }

    /** The next request, or null when there are no more. */
    JsonObject read() {
        try {
            String line = requests.readLine();
            if (line == null) {
                return null;
            }
            JsonObject request = JsonParser.parseString(line).getAsJsonObject();
            seq = request.get("seq");
            return request;
        } catch (IOException closed) {
            return null;
        }
    }

    void reply(JsonObject reply) {
        JsonObject numbered = reply.deepCopy();
        if (seq != null) {
            numbered.add("seq", seq);
        }
        byte[] line = (numbered + "\n").getBytes(StandardCharsets.UTF_8);
        replies.write(line, 0, line.length);
        replies.flush();
    }

    static JsonObject unsupported(String reason) {
        return Json.object("type", "unsupported", "reason", reason);
    }

    static JsonObject failure(String reason) {
        return Json.object("type", "failure", "reason", reason);
    }
}
