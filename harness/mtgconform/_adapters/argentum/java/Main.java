package mtgconform.argentum;

import com.google.gson.JsonObject;
import java.util.List;
import mtgconform.kit.Engine;
import mtgconform.kit.Json;
import mtgconform.kit.Server;
import mtgconform.kit.Session;

/** The adapter's program. Its arguments are Argentum's version and the option `cards`. */
public final class Main implements Engine {
    private static final List<String> TAKES = List.of("token", "token_copy", "transformed", "face_down", "chosen",
            "protector", "poison", "player_counters", "daytime", "face", "using", "pay:delve", "pay:improvise",
            "pay:waterbend", "accept:pay", "declare:pay", "activate:divide", "special:x", "tap_for_mana:ability",
            "tap_for_mana:pay", "scripted:coin");

    private final String version;
    private final Cards cards;

    private Main(String version, Cards cards) {
        this.version = version;
        this.cards = cards;
    }

    public static void main(String[] arguments) {
        Server.serve(() -> new Main(arguments[0], new Cards("all".equals(arguments[1]))));
    }

    @Override
    public String name() {
        return "Argentum";
    }

    @Override
    public String packageName() {
        return "com.wingedsheep";
    }

    @Override
    public JsonObject hello(JsonObject request) {
        return Json.object("type", "welcome", "protocol", 1, "name", "argentum", "version", version,
                "editions", List.of("2026-04"), "own_cards", !cards.compiles, "takes", TAKES);
    }

    @Override
    public void play(Session session, JsonObject start) {
        Game game = new Game(session, cards.registry(session, start));
        new Setup(game, start.getAsJsonObject("position")).begin();
        Table table = new Table(game);
        while (true) {
            table.playOn();
        }
    }
}
