package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.ActionProcessor;
import com.wingedsheep.engine.core.EngineServices;
import com.wingedsheep.engine.core.ExecutionResult;
import com.wingedsheep.engine.core.GameAction;
import com.wingedsheep.engine.core.GameEvent;
import com.wingedsheep.engine.core.LibraryShuffledEvent;
import com.wingedsheep.engine.legalactions.EnumerationMode;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.legalactions.LegalActionEnumerator;
import com.wingedsheep.engine.registry.CardRegistry;
import com.wingedsheep.engine.state.Component;
import com.wingedsheep.engine.state.ComponentContainer;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.sdk.model.CardDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mtgconform.kit.IdMap;
import mtgconform.kit.Json;
import mtgconform.kit.Session;

/** Argentum's state, and the ways to read and advance it. A key is an id of Argentum's; a player's is its own id. */
final class Game {
    final Session session;
    final CardRegistry registry;
    final Map<String, CardDefinition> definitions;
    final IdMap<String> ids = new IdMap<>();
    /** In the position's order. Argentum puts the starting player first. */
    final List<String> players = new ArrayList<>();
    final Set<String> shuffled = new HashSet<>();
    String variant;
    boolean scriptsCoins;
    GameState state;
    /** What was last taken off the stack to resolve. */
    String resolving;
    private final ActionProcessor processor;
    private final LegalActionEnumerator enumerator;

    Game(Session session, Cards.Pool cards) {
        this.session = session;
        registry = cards.registry();
        definitions = cards.named();
        EngineServices services = new EngineServices(registry, null, null);
        processor = new ActionProcessor(services, false);
        enumerator = LegalActionEnumerator.Companion.create(registry, services.getManaSolver(),
                services.getCostCalculator(), services.getPredicateEvaluator(), services.getConditionEvaluator(),
                services.getTurnManager());
    }

    /** What would come of an action. The game stays as it is. */
    ExecutionResult attempt(JsonObject action) {
        return attempt(state, action);
    }

    ExecutionResult attempt(GameState from, JsonObject action) {
        return processor.process(from, Kotlin.read(GameAction.class, action)).getResult();
    }

    /** Carries out an action, or returns Argentum's reason for refusing it. */
    String submit(JsonObject action) {
        ExecutionResult result = attempt(action);
        if (result.getError() != null) {
            return result.getError();
        }
        List<String> before = Kotlin.keys(state.getStack());
        state = result.getState();
        if (!before.isEmpty() && !Kotlin.keys(state.getStack()).contains(before.getLast())) {
            resolving = before.getLast();
        }
        for (GameEvent event : result.getEvents()) {
            if (event instanceof LibraryShuffledEvent) {
                shuffled.add(Kotlin.get(event, "playerId"));
            }
        }
        Kotlin.keys(state.getEntities().keySet()).forEach(this::id);
        return null;
    }

    static JsonObject action(String type, String player, Object... fields) {
        return Json.put(Json.object("type", type, "playerId", player), fields);
    }

    List<LegalAction> offers(String player) {
        return Kotlin.call(enumerator, "enumerate", state, player, EnumerationMode.FULL);
    }

    List<LegalAction> manaOffers(String player) {
        return Kotlin.call(enumerator, "enumerateManaAbilities", state, player, EnumerationMode.FULL);
    }

    String id(String key) {
        if (key != null && ids.of(key) == null) {
            ids.add(ids.makeUp("n"), key);
        }
        return key == null ? null : ids.of(key);
    }

    List<String> ids(List<String> keys) {
        return keys.stream().map(this::id).toList();
    }

    String key(String id) {
        if (ids.key(id) == null) {
            throw session.fail("this game has never had an object with the id " + id);
        }
        return ids.key(id);
    }

    List<String> keys(List<String> some) {
        return some.stream().map(this::key).toList();
    }

    ComponentContainer entity(String key) {
        return Kotlin.call(state, "getEntity", key);
    }

    /** Null if there is no such entity, or it has no such component. */
    <T extends Component> T part(String key, Class<T> type) {
        ComponentContainer entity = entity(key);
        return entity == null ? null : entity.all().stream().filter(type::isInstance).map(type::cast).findFirst().orElse(null);
    }

    boolean has(String key, Class<? extends Component> type) {
        return part(key, type) != null;
    }

    /** A property of a component, or null without that component. */
    <T> T property(String key, Class<? extends Component> type, String name) {
        return has(key, type) ? Kotlin.get(part(key, type), name) : null;
    }

    /** Null for a token that no card defines. */
    CardDefinition definition(String key) {
        return has(key, CardComponent.class) ? registry.getCard(part(key, CardComponent.class).getCardDefinitionId()) : null;
    }

    /** Null on the stack, and for what is nowhere. */
    ZoneKey zone(String key) {
        return state.getZones().entrySet().stream().filter(zone -> Kotlin.keys(zone.getValue()).contains(key))
                .map(Map.Entry::getKey).findFirst().orElse(null);
    }

    /** Top first. Argentum holds a resolving spell in no zone. */
    List<String> stack() {
        List<String> stack = new ArrayList<>(Kotlin.keys(state.getStack()).reversed());
        if (state.getPendingDecision() != null && resolving != null && !stack.contains(resolving)
                && has(resolving, CardComponent.class) && zone(resolving) == null) {
            stack.addFirst(resolving);
        }
        return stack;
    }

    String decider(String player) {
        return Kotlin.call(state, "actorFor", player);
    }

    /** The frame that waits for the open decision, which knows more about it than the decision says. */
    Object continuation() {
        return state.peekContinuation();
    }
}
