package mtgconform.xmage;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import mage.collectors.DataCollectorServices;
import mtgconform.kit.Engine;
import mtgconform.kit.Json;
import mtgconform.kit.Server;
import mtgconform.kit.Session;
import org.apache.log4j.Level;
import org.apache.log4j.LogManager;

/** XMage behind the protocol. The program's argument is XMage's version. */
public final class Main implements Engine {
    private static final int PROTOCOL = 1;
    private static final String EDITION = "2026-04";
    private static final List<String> TAKES = Arrays.asList("commander", "casts", "commander_damage",
            "decks:commander", "poison", "player_counters", "monarch", "daytime", "token", "token_copy", "transformed",
            "face_down", "chosen", "protector", "scripted:coin", "scripted:die", "scripted:random", "face", "using",
            "pay", "accept:pay", "declare:pay", "activate:divide", "special:x", "tap_for_mana");

    private final String version;
    private final CardIndex cards;

    private Main(String version) {
        this.version = version;
        LogManager.resetConfiguration();
        LogManager.getLoggerRepository().setThreshold(Level.OFF);
        DataCollectorServices.init(false, false);
        cards = new CardIndex();
    }

    public static void main(String[] arguments) {
        // XMage accepts game calls only on threads that it knows by name, and `main` is one.
        Server.serve(() -> new Main(arguments[0]));
        System.exit(0);
    }

    @Override
    public String name() {
        return "XMage";
    }

    @Override
    public String packageName() {
        return "mage";
    }

    @Override
    public JsonObject hello(JsonObject request) {
        if (cards.isEmpty()) {
            return Json.object("type", "failure", "reason", "XMage's sets hold no cards");
        }
        return Json.object("type", "welcome", "protocol", PROTOCOL, "name", "xmage", "version", version,
                "editions", Collections.singletonList(EDITION), "own_cards", true, "takes", TAKES);
    }

    @Override
    public void play(Session session, JsonObject start) {
        new Setup(new Table(session, cards), start).play();
    }
}
