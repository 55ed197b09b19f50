package mtgconform.xmage;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.constants.MultiAmountType;
import mage.constants.PhaseStep;
import mage.game.Game;
import mage.game.combat.Combat;
import mage.game.permanent.Permanent;
import mage.game.turn.Step;
import mage.util.MultiAmountMessage;
import mtgconform.kit.Declarations;
import mtgconform.kit.Json;

/** Declaring attackers and blockers, and assigning combat damage. */
final class Fights {
    private final Table table;
    private final Declarations declarations = new Declarations();

    Fights(Table table) {
        this.table = table;
    }

    /** Whether XMage is declaring the creatures that must attack, which it does before asking. */
    boolean beforeAttackers() {
        return table.game.getTurnStepType() == PhaseStep.DECLARE_ATTACKERS
                && table.game.getStep().getStepPart() == Step.StepPart.PRE;
    }

    void attack(RemotePlayer player) {
        Game game = table.game;
        Set<UUID> able = new HashSet<>(Lists.transform(player.getAvailableAttackers(game), Permanent::getId));
        List<List<String>> pairs = declare("attackers", player, player.getId(), able);
        if (pairs == null) {
            return;
        }
        Combat combat = game.getCombat();
        Map<UUID, Set<UUID>> forced = new HashMap<>(combat.getCreaturesForcedToAttack());
        new ArrayList<>(combat.getAttackers()).forEach(attacker -> combat.removeAttacker(attacker, game));
        for (List<String> pair : pairs) {
            UUID attacker = table.ids.index(able).get(pair.get(0));
            UUID defender = table.ids.index(game.getCombat().getDefenders()).get(pair.get(1));
            if (attacker == null || defender == null) {
                throw table.session.refuseAnswer("XMage does not offer that attack");
            }
            able.remove(attacker);
            player.declareAttacker(attacker, defender, game, false);
            Set<UUID> mustAttack = forced.remove(attacker);
            // Here and for a blocker, the creature itself may have been sacrificed to pay the cost.
            if (game.getPermanent(attacker) != null && !game.getCombat().getAttackers().contains(attacker)
                    || mustAttack != null && !mustAttack.isEmpty() && !mustAttack.contains(defender)) {
                throw table.session.refuseAnswer("XMage does not allow that attack");
            }
        }
        if (!forced.isEmpty() && pairs.size() < game.getCombat().getMaxAttackers()) {
            throw table.session.refuseAnswer("XMage has a creature that must attack");
        }
    }

    void block(RemotePlayer player, UUID defender) {
        Game game = table.game;
        Set<UUID> able = new HashSet<>(Lists.transform(
                game.getPlayer(defender).getAvailableBlockers(game), Permanent::getId));
        // XMage has already declared the creatures that must block. It checks them again afterwards.
        List<UUID> forced = game.getCombat().getBlockers().stream()
                .filter(blocker -> defender.equals(game.getControllerId(blocker))).collect(Collectors.toList());
        able.addAll(forced);
        List<List<String>> pairs = able.isEmpty() ? null : declare("blockers", player, defender, able);
        if (pairs == null) {
            return;
        }
        forced.forEach(blocker -> game.getCombat().removeBlocker(blocker, game));
        for (List<String> pair : pairs) {
            // XMage drops a creature from this list once it can block no more.
            UUID blocker = table.ids.index(Lists.transform(
                    game.getPlayer(defender).getAvailableBlockers(game), Permanent::getId)).get(pair.get(0));
            UUID attacker = table.ids.index(game.getCombat().getAttackers()).get(pair.get(1));
            if (blocker == null || attacker == null) {
                throw table.session.refuseAnswer("XMage does not offer that block");
            }
            player.declareBlocker(defender, blocker, attacker, game, false);
            if (game.getPermanent(blocker) != null
                    && !game.getCombat().findGroup(attacker).getBlockers().contains(blocker)) {
                throw table.session.refuseAnswer("XMage does not allow that block");
            }
        }
        // Where no legal block is possible, this check of XMage's drops the blockers and reports success.
        Set<UUID> declaredBlockers = game.getCombat().getBlockers();
        if (!game.getCombat().checkBlockRestrictions(game.getPlayer(defender), game)
                || !game.getCombat().getBlockers().equals(declaredBlockers)) {
            throw table.session.refuseAnswer("XMage does not allow those blockers");
        }
    }

    /** Null if the player has left. */
    private List<List<String>> declare(String kind, RemotePlayer player, UUID side, Collection<UUID> able) {
        int step = table.game.getState().getStepNum();
        if (!declarations.isDue(step, side)) { // XMage rejects one by asking for it again
            throw table.session.refuseAnswer("XMage does not allow those " + kind);
        }
        table.ids.notice(table.game);
        JsonObject answer = table.ask(
                new Question(kind, player, null, "Declare " + kind).options(table.ids.index(able).keySet()));
        if (answer == null) {
            return null;
        }
        declarations.made(step, side);
        return Json.rows(answer, "pairs");
    }

    /** XMage's dialog for several amounts. It names objects only in its texts, and tramples with what is left. */
    List<Integer> assign(
            RemotePlayer player, List<MultiAmountMessage> lines, int least, int total, MultiAmountType type) {
        List<Integer> defaults = MultiAmountType.prepareDefaultValues(lines, least, total);
        if (lines.stream().allMatch(line -> line.min == line.max) || total == 0
                || lines.size() == 1 && least == total) {
            return defaults;
        }
        String mana = table.payments.combination();
        if (type == MultiAmountType.MANA && mana != null) {
            List<Integer> made = lines.stream().map(line -> CharMatcher.anyOf(line.message).countIn(mana))
                    .collect(Collectors.toList());
            if (!MultiAmountType.isGoodValues(made, lines, least, total)) {
                throw table.session.refuseAction("that source can't make " + mana + " in XMage");
            }
            return made;
        }
        List<String> options = new ArrayList<>();
        for (MultiAmountMessage line : lines) {
            String id = table.ids.of(Words.linked(line.message));
            options.add(id == null ? Words.plain(line.message) : id);
        }
        if (type == MultiAmountType.MANA && least == total && options.stream().allMatch(id -> id.matches("[WUBRG]"))) {
            return table.dialogs.combination(player, options, total);
        }
        UUID source = Words.linked(type.getHeader());
        String from = source == null ? table.dialogs.resolving() : table.ids.of(source);
        if (type.getTitle().contains("trample")) {
            options.add(table.ids.of(table.game.getCombat().getDefenderId(source)));
        } else if (least < total && type.getTitle().equals("Choose counters")) { // `assign` has a fixed total
            int most = (int) Math.min(total, lines.stream().mapToLong(line -> line.max).sum());
            int chosen = table.dialogs.number(
                    new Question("number", player, from, type.getTitle()).between(least, most), least, most);
            return assign(player, lines, chosen, chosen, type);
        }
        Question question = new Question("assign", player, from, type.getTitle());
        List<Integer> amounts = table.dialogs.assign(question, options, total);
        if (amounts.isEmpty()) {
            return defaults;
        }
        if (!MultiAmountType.isGoodValues(amounts.subList(0, lines.size()), lines, least, total)) {
            throw table.session.refuseAnswer("XMage does not take those amounts");
        }
        return amounts.subList(0, lines.size());
    }
}
