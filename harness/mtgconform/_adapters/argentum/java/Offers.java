package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.AlternativeCostType;
import com.wingedsheep.engine.core.GameAction;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.state.components.battlefield.PreparedSpellCopyComponent;
import com.wingedsheep.sdk.core.Keyword;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.CardFace;
import com.wingedsheep.sdk.scripting.AbilityCost;
import com.wingedsheep.sdk.scripting.ActivatedAbility;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mtgconform.kit.Announcement;
import mtgconform.kit.Json;

/** Finds an action among Argentum's legal actions. None is a refusal only if Argentum has a word for what was asked. */
final class Offers {
    private static final Map<String, String> SPECIAL = Map.of("suspend", "SuspendCardFromHand", "foretell", "ForetellCard",
            "plot", "PlotCard", "unlock", "UnlockRoomDoor", "morph", "TurnFaceUp", "megamorph", "TurnFaceUp",
            "disguise", "TurnFaceUp", "manifest", "TurnFaceUp", "cloak", "TurnFaceUp");
    private static final List<String> ACTIVATIONS = List.of("ActivateAbility", "CycleCard", "TypecycleCard", "CrewVehicle", "SaddleMount");
    private static final List<String> FACE_DOWN = List.of("morph", "megamorph", "disguise");
    /** Argentum casts these as any card that may be cast from exile. */
    private static final List<String> FROM_EXILE = List.of("airbend", "foretell", "plot");

    /** A legal action, and the action that it is a form for. */
    record Offer(LegalAction legal, JsonObject action) {
        String type() {
            return Json.text(action, "type");
        }

        String object() {
            return Stream.of("cardId", "sourceId", "vehicleId", "mountId", "roomId").filter(action::has)
                    .map(field -> Json.text(action, field)).findFirst().orElse(null);
        }
    }

    private final Game game;
    private final String player;

    Offers(Game game, String player) {
        this.game = game;
        this.player = player;
    }

    List<Offer> lands(Announcement wanted) {
        String key = game.key(wanted.object);
        if (wanted.face != null && !wanted.face.equals(game.definition(key).getName())) {
            throw game.session.unsupported("Argentum can't be told which face of a land to play");
        }
        return of(key, game.offers(player)).filter(offer -> "PlayLand".equals(offer.type())).toList();
    }

    List<Offer> casts(Announcement wanted) {
        String key = game.key(wanted.object);
        String way = way(wanted.using);
        List<Offer> all = of(key, game.offers(player)).filter(offer -> "CastSpell".equals(offer.type())).toList();
        List<Offer> offers = all.stream().filter(offer -> way.equals(way(offer)))
                .filter(offer -> "DISTURB".equals(way) || game.has(key, PreparedSpellCopyComponent.class)
                        || face(key, offer).equals(face(key, wanted))).toList();
        // An offer that doesn't name its alternative cost may be the one.
        if (offers.isEmpty() && all.stream().anyMatch(offer -> "unknown".equals(way(offer)))) {
            throw game.session.unsupported("the adapter can't tell which way to cast Argentum offers");
        }
        return offers;
    }

    private String way(String using) {
        if (using == null || FROM_EXILE.contains(using)) {
            return "";
        } else if (FACE_DOWN.contains(using)) {
            return "face down";
        } else if ("alternative".equals(using)) {
            return using;
        } else if (Stream.of(AlternativeCostType.values()).noneMatch(type -> type.name().equals(Words.upper(using)))) {
            throw game.session.unsupported("Argentum has no way to cast by " + using);
        }
        return Words.upper(using);
    }

    private static String way(Offer offer) {
        String type = Json.text(offer.action, "alternativeCostType");
        if (Json.flag(offer.action, "castFaceDown")) {
            return "face down";
        } else if (Json.flag(offer.action, "useWithoutPayingManaCost") || "SELF_ALTERNATIVE".equals(type) || "GRANTED".equals(type)) {
            return "alternative";
        } else if (!Json.flag(offer.action, "useAlternativeCost") || "MODAL_BACK_FACE".equals(type)) {
            return "";
        }
        return Objects.requireNonNullElse(type, "unknown");
    }

    private String face(String key, Offer offer) {
        CardDefinition card = game.definition(key);
        if ("MODAL_BACK_FACE".equals(Json.text(offer.action, "alternativeCostType"))) {
            return card.getBackFace().getName();
        }
        Integer index = Json.number(offer.action, "faceIndex");
        return index == null ? front(card) : card.getCardFaces().get(index).getName();
    }

    private String face(String key, Announcement wanted) {
        CardDefinition card = game.definition(key);
        List<String> faces = new ArrayList<>(card.getCardFaces().stream().map(CardFace::getName).toList());
        faces.add(front(card));
        if (card.getBackFace() != null) {
            faces.add(card.getBackFace().getName());
        }
        if (wanted.face != null && !faces.contains(wanted.face)) {
            throw game.session.unsupported("Argentum's " + card.getName() + " has no face named " + wanted.face);
        }
        return Objects.requireNonNullElse(wanted.face, front(card));
    }

    private static String front(CardDefinition card) {
        return card.getName().split(" // ")[0];
    }

    List<Offer> specials(Announcement wanted) {
        if (wanted.using != null && !SPECIAL.containsKey(wanted.using)) {
            throw game.session.unsupported("Argentum has no special action for " + wanted.using);
        }
        List<Offer> offers = of(game.key(wanted.object), game.offers(player))
                .filter(offer -> wanted.using == null ? SPECIAL.containsValue(offer.type()) : SPECIAL.get(wanted.using).equals(offer.type()))
                .filter(offer -> wanted.face == null || wanted.face.equals(Json.text(offer.action, "faceId"))).toList();
        if (offers.size() > 1 && wanted.using != null && "TurnFaceUp".equals(offers.getFirst().type())) {
            offers = offers.stream().filter(offer -> says(offer.legal.getDescription(), wanted.using)).toList();
            return offers.isEmpty() ? unclear(wanted.using) : offers;
        }
        return offers;
    }

    List<Offer> manaAbilities(String key) {
        return of(key, game.manaOffers(player)).toList();
    }

    List<Offer> activations(Announcement wanted, String words) {
        String key = game.key(wanted.object);
        List<Offer> all = of(key, game.offers(player))
                .filter(offer -> ACTIVATIONS.contains(offer.type()) && !offer.legal.isManaAbility()).toList();
        // Argentum offers ninjutsu as a way to cast the card.
        boolean ninja = game.definition(key) != null && game.definition(key).getKeywords().contains(Keyword.NINJUTSU);
        if (ninja && (words == null ? all.isEmpty() : says("ninjutsu", words))) {
            return of(key, game.offers(player)).filter(offer -> "SNEAK".equals(way(offer))).toList();
        }
        return named(key, all, words);
    }

    /** Argentum words an ability anew from its parts, so the card's own text is searched too. */
    List<Offer> named(String key, List<Offer> offers, String words) {
        if (words == null || offers.isEmpty()) {
            return offers;
        }
        List<Offer> named = offers.stream().filter(offer -> isNamed(key, offer, words)).toList();
        if (!named.isEmpty()) {
            return named;
        }
        // The ability is one that Argentum has and doesn't offer now, or else the words were not recognized.
        boolean withheld = abilities(key).stream().anyMatch(ability -> isNamed(key, ability, words))
                || words.matches("(?i)level \\d+") && offers.stream().anyMatch(offer -> says(offer.legal.getDescription(), "Level up to level"));
        return withheld ? List.of() : unclear(words);
    }

    private boolean isNamed(String key, Offer offer, String words) {
        String id = Json.text(offer.action, "abilityId");
        return !isLoyalty(words) && says(offer.legal.getDescription().replaceFirst("^Cycle ", "Cycling "), words)
                || abilities(key).stream().anyMatch(ability -> Kotlin.get(ability, "id").equals(id) && isNamed(key, ability, words));
    }

    private boolean isNamed(String key, ActivatedAbility ability, String words) {
        if (isLoyalty(words)) {
            return ability.getCost() instanceof AbilityCost.Loyalty cost
                    && cost.getChange() == Integer.parseInt(words.replace('−', '-'));
        }
        List<String> lines = game.definition(key).getOracleText().replaceAll("\\(.*?\\)|\".*?\"", "").lines()
                .filter(line -> line.contains(":")).toList();
        List<ActivatedAbility> printed = abilities(key).stream().filter(each -> !each.isEquipAbility()).toList();
        return says(ability.getDescription(), words)
                || lines.size() == printed.size() && printed.contains(ability) && says(lines.get(printed.indexOf(ability)), words);
    }

    private List<ActivatedAbility> abilities(String key) {
        return game.definition(key) == null ? List.of() : game.definition(key).getScript().getActivatedAbilities();
    }

    private static boolean isLoyalty(String words) {
        return words.matches("[-−+]?\\d+");
    }

    private static boolean says(String text, String words) {
        return Words.lower(text).contains(Words.lower(words));
    }

    private List<Offer> unclear(String words) {
        throw game.session.unsupported("the adapter can't tell which of Argentum's actions is \"" + words + "\"");
    }

    private static Stream<Offer> of(String key, List<LegalAction> legal) {
        return legal.stream().map(each -> new Offer(each, Kotlin.write(GameAction.class, each.getAction())))
                .filter(offer -> key.equals(offer.object()));
    }
}
