package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.CopyAbilityTargetContinuation;
import com.wingedsheep.engine.core.CopyActivatedAbilityTargetContinuation;
import com.wingedsheep.engine.core.CopyEachSpellContinuation;
import com.wingedsheep.engine.core.CopyTriggeredAbilityTargetContinuation;
import com.wingedsheep.engine.core.StormCopyModalTargetContinuation;
import com.wingedsheep.engine.core.StormCopyTargetContinuation;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.stack.TargetsComponent;
import com.wingedsheep.sdk.core.Zone;
import java.util.ArrayList;
import java.util.List;
import mtgconform.kit.Json;

/** Argentum's four forms of a target. */
final class Targets {
    private Targets() {}

    static JsonObject wrap(Game game, String key) {
        ZoneKey zone = game.zone(key);
        if (game.players.contains(key)) {
            return Json.object("type", "Player", "playerId", key);
        } else if (game.stack().contains(key)) {
            return Json.object("type", "Spell", "spellEntityId", key);
        } else if (zone == null || zone.getZoneType() == Zone.BATTLEFIELD) {
            return Json.object("type", "Permanent", "entityId", key);
        }
        return Json.object("type", "Card", "cardId", key, "ownerId", Kotlin.get(zone, "ownerId"),
                "zone", Kotlin.serialName(Zone.class, zone.getZoneType()));
    }

    /** Argentum gives a copy targets anew, and doesn't ask whether to. Null unless that is the open decision. */
    static List<String> ofCopied(Game game) {
        Object frame = game.continuation();
        String original;
        if (frame instanceof StormCopyTargetContinuation) {
            original = Kotlin.get(frame, "sourceId");
        } else if (frame instanceof StormCopyModalTargetContinuation modal) {
            if (modal.getChosenModes().size() > 1) {
                throw game.session.unsupported("the adapter can't keep the targets of a copy with several modes");
            }
            original = Kotlin.get(frame, "sourceId");
        } else if (frame instanceof CopyEachSpellContinuation spells) {
            original = Kotlin.keys(spells.getRemainingSpellIds()).getFirst();
        } else if (frame instanceof CopyAbilityTargetContinuation || frame instanceof CopyTriggeredAbilityTargetContinuation
                || frame instanceof CopyActivatedAbilityTargetContinuation) {
            original = Kotlin.get(frame, "abilityEntityId");
        } else {
            return null;
        }
        if (!game.has(original, TargetsComponent.class)) {
            throw game.session.unsupported("Argentum does not say what the copied spell's targets were");
        }
        return of(game, original);
    }

    /** The targets of a spell or ability on the stack. */
    static List<String> of(Game game, String key) {
        TargetsComponent chosen = game.part(key, TargetsComponent.class);
        return chosen == null ? List.of() : chosen.getTargets().stream().map(target -> Kotlin.<String>call(target, "component1")).toList();
    }

    /** A card's definition may list its targets in another order than its text. Where each fits only one slot, that settles it. */
    static List<String> inSlotOrder(LegalAction offer, List<String> keys) {
        List<List<String>> slots = offer.getTargetRequirements() == null ? List.of()
                : offer.getTargetRequirements().stream().map(slot -> Kotlin.keys(slot.getValidTargets())).toList();
        if (keys.stream().anyMatch(key -> slots.stream().filter(slot -> slot.contains(key)).count() != 1)) {
            return keys;
        }
        return slots.stream().flatMap(slot -> keys.stream().filter(slot::contains)).toList();
    }

    /** Everything that an offer lists for any of its targets. Empty if it lists nothing. */
    static List<String> listed(LegalAction offer) {
        List<String> keys = new ArrayList<>(Kotlin.keys(offer.getValidTargets()));
        if (offer.getTargetRequirements() != null) {
            offer.getTargetRequirements().forEach(slot -> keys.addAll(Kotlin.keys(slot.getValidTargets())));
        }
        return keys;
    }
}
