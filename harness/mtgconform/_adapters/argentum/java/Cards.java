package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.assay.compile.CardCompiler;
import com.wingedsheep.assay.compile.CompileResult;
import com.wingedsheep.assay.gate.Touchstone;
import com.wingedsheep.engine.registry.CardRegistry;
import com.wingedsheep.mtg.sets.MtgSetCatalog;
import com.wingedsheep.mtg.sets.tokens.PredefinedTokens;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.CardScript;
import com.wingedsheep.sdk.model.MtgSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mtgconform.kit.Json;
import mtgconform.kit.Session;

/**
 * The cards that Argentum's authors wrote, and for the rest, what its own Assay compiles from their text, as in its
 * Scenario Builder. Assay compiles a card only if it reads every line.
 */
final class Cards {
    final boolean compiles;
    private final CardRegistry written = new CardRegistry(null);
    private final Map<JsonObject, CompileResult> compiled = new HashMap<>();
    /** Keywords that some written card has with no ability to carry them out, so that the engine must. */
    private final Set<Object> bareKeywords = new HashSet<>();
    /** A case names a split card by its first half. */
    private final Map<String, String> wholeNames = new HashMap<>();
    private final Touchstone touchstone = new Touchstone();

    Cards(boolean compiles) {
        this.compiles = compiles;
        written.register(PredefinedTokens.INSTANCE.getAllTokens());
        for (MtgSet set : MtgSetCatalog.INSTANCE.getAll()) {
            written.register(set.getCards());
            written.register(set.getBasicLands());
        }
        for (String name : written.allCardNames()) {
            if (name.contains(" // ")) {
                wholeNames.put(name.split(" // ")[0], name);
            }
            CardScript script = written.getCard(name).getScript();
            if (script.getTriggeredAbilities().isEmpty() && script.getStaticAbilities().isEmpty() && script.getReplacementEffects().isEmpty()) {
                bareKeywords.addAll(keywords(written.getCard(name)));
            }
        }
    }

    /** One game's cards, by the names that its position uses. */
    record Pool(CardRegistry registry, Map<String, CardDefinition> named) {}

    Pool registry(Session session, JsonObject start) {
        Pool pool = new Pool(new CardRegistry(written), new HashMap<>());
        for (JsonObject facts : Json.objects(start, "facts")) {
            String name = Json.text(facts, "name");
            CardDefinition card = Json.flag(facts, "invented") ? null : written.getCard(wholeNames.getOrDefault(name, name));
            if (card == null && compiles && (card = compile(facts)) != null) {
                pool.registry.register(card);
            }
            if (card == null) {
                throw session.unsupported("Argentum lacks the card " + name);
            }
            pool.named.put(name, card);
        }
        for (JsonObject card : Json.objects(start.getAsJsonObject("position"), "cards")) {
            if (Json.has(card, "facts")) {
                CardDefinition token = token(card.getAsJsonObject("facts"));
                if (token == null) {
                    throw session.unsupported("Argentum lacks the token " + Json.text(card, "name"));
                }
                pool.registry.register(token);
                pool.named.put(Json.text(card, "id"), token);
            }
        }
        return pool;
    }

    private CardDefinition token(JsonObject facts) {
        String subtypes = String.join(" ", Json.texts(facts, "subtypes"));
        String name = Objects.requireNonNullElse(Json.text(facts, "name"), "");
        if (!Json.texts(facts, "types").contains("Creature")) {
            return PredefinedTokens.INSTANCE.getAllTokens().stream()
                    .filter(token -> token.getName().equals(name.isEmpty() ? subtypes : name)).findFirst().orElse(null);
        }
        return compile(Json.put(facts.deepCopy(), "name", name.isEmpty() ? subtypes + " Token" : name));
    }

    /** Null unless Assay reads all of it. */
    private CardDefinition compile(JsonObject facts) {
        if (Json.has(facts, "back")) {
            return null;
        }
        CompileResult result = compiled.computeIfAbsent(facts,
                it -> CardCompiler.INSTANCE.compile(scryfall(it).toString(), touchstone));
        if (!(result instanceof CompileResult.Compiled success)) {
            return null;
        }
        CardDefinition card = success.getDefinition();
        if (!bareKeywords.containsAll(keywords(card))) {
            return null; // as with bushido, Assay has read a word that does nothing
        }
        // Assay reads only the text and the cost, and a colour indicator or a token's colour is in neither.
        var colors = Words.colors(Json.texts(facts, "colors"));
        return card.getColors().containsAll(colors) ? card : Kotlin.copy(card, "colorIndicator", colors);
    }

    private static Set<Object> keywords(CardDefinition card) {
        Set<Object> keywords = new HashSet<>(card.getKeywords());
        card.getKeywordAbilities().forEach(each -> keywords.add(each.getKeyword() == null ? each.getClass() : each.getKeyword()));
        return keywords;
    }

    private static JsonObject scryfall(JsonObject facts) {
        List<String> words = Json.texts(facts, "supertypes");
        words.addAll(Json.texts(facts, "types"));
        if (!Json.texts(facts, "subtypes").isEmpty()) {
            words.add("—");
            words.addAll(Json.texts(facts, "subtypes"));
        }
        JsonObject card = Json.object("type_line", String.join(" ", words), "oracle_text", facts.get("text"));
        for (String field : List.of("name", "mana_cost", "power", "toughness", "loyalty", "defense", "keywords")) {
            card.add(field, facts.get(field));
        }
        return card;
    }
}
