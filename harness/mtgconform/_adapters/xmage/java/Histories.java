package mtgconform.xmage;

import com.google.gson.JsonObject;
import mage.MageObjectReference;
import mage.abilities.Ability;
import mage.abilities.common.SimpleStaticAbility;
import mage.abilities.costs.Cost;
import mage.abilities.effects.Effect;
import mage.abilities.effects.Effects;
import mage.abilities.effects.EntersBattlefieldEffect;
import mage.abilities.effects.common.ChooseACardNameEffect;
import mage.abilities.effects.common.ChooseColorEffect;
import mage.abilities.effects.common.ChooseCreatureTypeEffect;
import mage.abilities.effects.common.ChooseOpponentEffect;
import mage.abilities.effects.common.ChoosePlayerEffect;
import mage.abilities.effects.common.InfoEffect;
import mage.abilities.effects.common.continuous.BecomesFaceDownCreatureEffect;
import mage.abilities.keyword.DisguiseAbility;
import mage.abilities.keyword.EchoAbility;
import mage.abilities.keyword.MorphAbility;
import mage.constants.Duration;
import mage.constants.SubType;
import mage.constants.Zone;
import mage.game.Game;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentImpl;
import mtgconform.kit.Json;

/** What has already happened to a permanent of a position: how it is turned, and what was chosen for it. */
final class Histories {
    private Histories() {}

    /** XMage's own `transform` would also apply "as this transforms", and a position has no such past. */
    static void turnBackUp(Game game, Permanent permanent) {
        permanent.setTransformed(true);
        Hidden.call(PermanentImpl.class, "initOtherFace", permanent, Game.class, game);
    }

    /** It has been there since before its controller's last upkeep, when echo was due. */
    static void settleEcho(Game game, Permanent permanent) {
        game.getState().getTriggers().values().stream()
                .filter(ability -> ability instanceof EchoAbility && permanent.getId().equals(ability.getSourceId()))
                .forEach(echo -> {
                    Hidden.write(EchoAbility.class, "echoPaid", echo, true);
                    Hidden.write(EchoAbility.class, "lastController", echo, permanent.getControllerId());
                });
    }

    static void turnFaceDown(Game game, Permanent permanent) {
        Cost turningUp = permanent.isCreature(game) ? permanent.getManaCost().copy() : null; // face down, it has none
        permanent.setFaceDown(true, game);
        // A card's own morph or disguise ability supplies the face-down characteristics.
        if (permanent.getAbilities().containsClass(MorphAbility.class)) {
            permanent.setMorphed(true);
        } else if (permanent.getAbilities().containsClass(DisguiseAbility.class)) {
            permanent.setDisguised(true);
        } else {
            Ability source = new SimpleStaticAbility(Zone.ALL, new InfoEffect("manifest"));
            source.setSourceId(permanent.getId());
            source.setControllerId(permanent.getControllerId());
            source.setWorksFaceDown(true);
            permanent.setManifested(true);
            game.addEffect(new BecomesFaceDownCreatureEffect(turningUp,
                    new MageObjectReference(permanent, game), Duration.Custom,
                    BecomesFaceDownCreatureEffect.FaceDownType.MANIFESTED), source);
        }
    }

    /** Stores each choice where the card's "as it enters" effect would have. */
    static void choose(Table table, Permanent permanent, JsonObject chosen) {
        for (String sort : chosen.keySet()) {
            if (!Json.has(chosen, sort)) {
                continue;
            }
            String said = Json.text(chosen, sort);
            if ("type".equals(sort) && asks(permanent, ChooseCreatureTypeEffect.class)) {
                store(table, permanent, "_type", SubType.byDescription(said));
            } else if ("color".equals(sort) && asks(permanent, ChooseColorEffect.class)) {
                store(table, permanent, "_color", Words.color(said));
            } else if ("player".equals(sort) && asks(permanent, ChoosePlayerEffect.class)) {
                store(table, permanent, "_player", table.ids.key(said));
            } else if ("player".equals(sort) && asks(permanent, ChooseOpponentEffect.class)) {
                store(table, permanent, ChooseOpponentEffect.VALUE_KEY, table.ids.key(said));
            } else if ("name".equals(sort) && asks(permanent, ChooseACardNameEffect.class)) {
                store(table, permanent, ChooseACardNameEffect.INFO_KEY, said);
            } else {
                throw table.session.unsupported(
                        "the XMage adapter can't start " + permanent.getName() + " with a chosen " + sort);
            }
        }
    }

    private static boolean asks(Permanent permanent, Class<? extends Effect> choosing) {
        return permanent.getAbilities().stream().flatMap(ability -> ability.getEffects().stream())
                .filter(EntersBattlefieldEffect.class::isInstance)
                .flatMap(effect -> ((Effects) Hidden.read(EntersBattlefieldEffect.class, "baseEffects", effect)).stream())
                .anyMatch(choosing::isInstance);
    }

    private static void store(Table table, Permanent permanent, String key, Object value) {
        table.game.getState().setValue(permanent.getId() + key, value);
    }
}
