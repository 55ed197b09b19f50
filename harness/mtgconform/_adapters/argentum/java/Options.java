package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.CastModalModeSelectionContinuation;
import com.wingedsheep.engine.core.ChoosePileContinuation;
import com.wingedsheep.engine.core.ModalContinuation;
import com.wingedsheep.engine.core.PendingDecision;
import com.wingedsheep.engine.core.ReplacementChoiceContinuation;
import com.wingedsheep.engine.core.TriggerModalModeSelectionContinuation;
import com.wingedsheep.engine.replacement.GatheredReplacementKt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mtgconform.kit.Json;

/** Argentum's choice from a list of texts, which stands for many kinds of question. */
final class Options {
    private static final String GAINS = ".* gains ([a-z ]+) until end of turn";

    private final Table table;
    private final Game game;
    private JsonObject decision;
    private final List<String> texts;
    private final String prompt;

    Options(Table table, JsonObject decision) {
        this.table = table;
        this.decision = decision;
        game = table.game;
        texts = Json.texts(decision, "options");
        prompt = Json.text(decision, "prompt");
    }

    static boolean isOfModes(Game game) {
        Object frame = game.continuation();
        return frame instanceof TriggerModalModeSelectionContinuation || frame instanceof CastModalModeSelectionContinuation
                || frame instanceof ModalContinuation;
    }

    void choose() {
        Object frame = game.continuation();
        List<Integer> counters = IntStream.range(0, texts.size()).filter(i -> texts.get(i).contains("+1/+1 counter")).boxed().toList();
        if (isOfModes(game) && isModal()) {
            chooseModes(Json.list(ask("mode", "options", Table.options(offeredModes(), mode -> String.valueOf(mode + 1)),
                    "min", Kotlin.<Object>get(frame, "minChooseCount"), "max", Kotlin.<Object>get(frame, "chooseCount")),
                    "modes", mode -> mode.getAsInt()));
        } else if (frame instanceof ChoosePileContinuation piles) {
            pickOne("pile", List.of(Json.object("id", "pile 1", "members", game.ids(Kotlin.keys(piles.getPileAIds()))),
                    Json.object("id", "pile 2", "members", game.ids(Kotlin.keys(piles.getPileBIds())))));
        } else if (frame instanceof ReplacementChoiceContinuation effects) {
            pickOne("first", IntStream.range(0, texts.size()).mapToObj(i -> Json.object("id", "effect " + i, "text", texts.get(i), "source",
                    game.id(Kotlin.call(GatheredReplacementKt.class, "sourceEntityId", effects.getOptions().get(i), game.state)))).toList());
        } else if (game.players.containsAll(texts)) {
            pickOne("pick", table.options(texts));
        } else if (Words.lower(prompt).matches(".*\\b(type|name|door)\\b.*")) {
            name();
        } else if (texts.stream().allMatch(text -> sourceText().contains("• " + text + " —"))) {
            name(); // anchor words (614.12c)
        } else if (Foraging.WAYS.equals(texts)) {
            new Foraging(table, decision).ask();
        } else if (texts.stream().allMatch(text -> text.matches("\\d+/\\d+ .*"))) { // forms, in the order of the card's text
            List<Integer> modes = Json.list(ask("mode", "options",
                    Table.options(texts, text -> String.valueOf(texts.indexOf(text) + 1))), "modes", mode -> mode.getAsInt());
            respond(modes.size() == 1 && modes.getFirst() <= texts.size() ? modes.getFirst() - 1 : -1);
        } else if (texts.stream().allMatch(text -> text.matches(GAINS))) {
            List<String> keywords = texts.stream().map(text -> text.replaceFirst(GAINS, "$1")).toList();
            respond(keywords.indexOf(Words.lower(Json.text(ask("name", "options", Table.options(keywords, word -> word)), "name"))));
        } else if (texts.size() == 2 && counters.size() == 1) {
            // Riot and the like: yes takes the counters.
            respond(Json.flag(ask("accept"), "yes") ? counters.getFirst() : 1 - counters.getFirst());
        } else {
            throw game.session.unsupported("the adapter has no translation for Argentum's choice of " + String.join(" or ", texts));
        }
    }

    /** Argentum also makes modes of an instruction with two ways, for which the card lists none. */
    private boolean isModal() {
        return sourceText().isEmpty() || sourceText().contains("•");
    }

    /** Empty if no card asks. */
    private String sourceText() {
        String source = Json.text(decision.getAsJsonObject("context"), "sourceId");
        return source == null || game.definition(source) == null ? "" : game.definition(source).getOracleText();
    }

    private void name() {
        String name = Json.text(ask("name", "options", texts.size() > 500 ? List.of() : Table.options(texts, text -> text)), "name");
        int index = texts.stream().map(Words::lower).toList().indexOf(Words.lower(name));
        if (index < 0 && Words.lower(prompt).contains("name") && !game.registry.hasCard(name)) {
            throw game.session.unsupported("Argentum lacks the card " + name);
        }
        respond(index);
    }

    /** Argentum takes modes one at a time, each from those that are left, with a last option for stopping. */
    void chooseModes(List<Integer> modes) {
        List<Integer> left = new ArrayList<>(modes);
        do {
            decision = Kotlin.write(PendingDecision.class, game.state.getPendingDecision());
            if (left.isEmpty()) {
                boolean mayStop = Json.texts(decision, "options").size() > offeredModes().size();
                respond(mayStop ? offeredModes().size() : -1);
                return;
            }
            respond(offeredModes().indexOf(left.removeFirst() - 1));
        } while (game.state.getPendingDecision() != null && isOfModes(game)
                && !Kotlin.<List<?>>get(game.continuation(), "selectedModeIndices").isEmpty());
        if (!left.isEmpty()) {
            throw table.refuse("Argentum takes fewer modes");
        }
    }

    private List<Integer> offeredModes() {
        if (game.continuation() instanceof ModalContinuation frame) {
            return frame.getAvailableIndices() != null ? frame.getAvailableIndices() : IntStream.range(0, frame.getModes().size()).boxed().toList();
        }
        return Kotlin.get(game.continuation(), "offeredIndices");
    }

    private void pickOne(String kind, List<JsonObject> options) {
        List<String> ids = Json.texts(ask(kind, "options", options), "ids");
        respond(ids.size() == 1 ? options.stream().map(option -> Json.text(option, "id")).toList().indexOf(ids.getFirst()) : -1);
    }

    private JsonObject ask(String kind, Object... fields) {
        String source = Json.text(decision.getAsJsonObject("context"), "sourceId");
        return table.ask(Json.text(decision, "playerId"), Json.put(Json.object("kind", kind, "source", game.id(source), "prompt", prompt), fields));
    }

    private void respond(int index) {
        if (index < 0) {
            throw table.refuse("it is not among Argentum's options");
        }
        table.answer(Decisions.response(decision, Json.object("type", "OptionChosenResponse", "optionIndex", index)));
    }
}
