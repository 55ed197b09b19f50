# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` keeps reasons and comments.
format: 1
engine: xmage
bundled: true
verdicts:
  a-team-starts-together:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  ability-on-the-stack-is-not-a-spell:
    2026-04: pass
  ability-outlives-its-sources-owner/controller-leaves:
    2026-04: pass
  ability-outlives-its-sources-owner/owner-leaves:
    2026-04: pass
  act-of-treason-caster-leaves:
    2026-04: pass
  action-after-a-skip-waits-for-a-real-turn:
    2026-04:
      verdict: fail
      failure: "step 3: the engine never asked the question for \"Alex says yes\""
      reason: "XMage untaps Time Vault as soon as a turn is skipped; it should stay tapped until a turn really begins, so a second can be skipped."
  activate-only-in-range:
    2026-04:
      verdict: fail
      failure: "step 1: the engine accepted \"Eli activates Oona's Prowler\", which it must refuse"
      reason: "XMage lets any player activate Oona's Prowler from any distance; it should be refused outside that player's range."
  active-player-is-whose-turn-it-is:
    2026-04: pass
  after-a-draw-the-same-player-chooses:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Alex is asked to pick"
      reason: "XMage does not remember who chose in a drawn game and asks by seat order; the same player should choose again."
  always-in-your-own-range:
    2026-04: pass
  another-opponent-splits-the-piles:
    2026-04:
      verdict: fail
      failure: "step 2: what Alex is offered is [] and [Shock, Fog, Murder, Ponder, Serra Angel]"
      reason: "When the opponent who is to split the piles leaves, XMage goes on with an empty pile; the caster should pick another opponent."
  ante-stays-in-the-game:
    2026-04:
      verdict: unsupported
      reason: "XMage has no ante zone."
  arcane-is-a-type-of-sorceries-and-instants/arcane-instant:
    2026-04: pass
  arcane-is-a-type-of-sorceries-and-instants/arcane-sorcery:
    2026-04: pass
  arcane-is-a-type-of-sorceries-and-instants/plain-sorcery:
    2026-04: pass
  artifact-land-is-played-not-cast/after-the-land-play:
    2026-04: pass
  artifact-land-is-played-not-cast/as-the-land-play:
    2026-04: pass
  as-it-enters-choice:
    2026-04: pass
  as-it-is-turned-face-up:
    2026-04: pass
  astral-slide-delayed-trigger/bianca-leaves:
    2026-04: pass
  astral-slide-delayed-trigger/bianca-stays:
    2026-04: pass
  attack-a-planeswalker:
    2026-04: pass
  attack-only-an-opponents-planeswalker:
    2026-04: pass
  attack-only-in-range:
    2026-04: pass
  attack-planeswalkers-only-in-range:
    2026-04: pass
  aura-falls-off-out-of-range/range-1:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's graveyard is nothing"
      reason: "XMage leaves an Aura on a creature that has moved out of its controller's range; it should go to the graveyard."
  aura-falls-off-out-of-range/range-2:
    2026-04: pass
  aura-on-a-departed-players-creature:
    2026-04: pass
  azusa-and-exploration-add-up:
    2026-04: pass
  basic-land-types-make-their-colors:
    2026-04: pass
  basic-land-without-a-land-type:
    2026-04: pass
  battle-card-is-a-permanent-card:
    2026-04: pass
  blocked-triggers-and-range/blocker-in-range:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Watchful Brand is invented."
  blocked-triggers-and-range/blocker-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Watchful Brand is invented."
  blood-moon-entering-land:
    2026-04:
      verdict: fail
      failure: "step 2: tapped of Secluded Steppe is true"
      reason: "XMage has Secluded Steppe enter tapped under Blood Moon; it should enter untapped, having no such ability there."
  blood-moon-leaves-card-types:
    2026-04: pass
  blood-moon-leaves-granted-abilities:
    2026-04: pass
  blood-moon-removes-printed-abilities/after-it-resolves:
    2026-04: pass
  blood-moon-removes-printed-abilities/in-response:
    2026-04: pass
  blood-moon-replaces-land-types:
    2026-04: pass
  borrowed-creature-has-nobody-to-return-to:
    2026-04:
      verdict: fail
      failure: "step 9: zone of Serra Angel is battlefield"
      reason: "When Act of Treason ends, XMage leaves the creature on the battlefield under a departed player; it should be exiled."
  borrowed-spell-is-exiled:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Grizzly Bears is gone; owner of Grizzly Bears is none: it is gone"
      reason: "XMage takes a departed player's spell off the stack and leaves its card in no zone; a card that another player owns should be exiled."
  bottomed-cards-go-in-the-chosen-order/murder-above-shock:
    2026-04: pass
  bottomed-cards-go-in-the-chosen-order/shock-above-murder:
    2026-04: pass
  bribery-gives-lasting-control:
    2026-04: pass
  bribery-player-leaves/controller-leaves:
    2026-04: pass
  bribery-player-leaves/owner-leaves:
    2026-04: pass
  burn-at-a-player-with-a-planeswalker:
    2026-04: pass
  burn-targets-a-planeswalker:
    2026-04: pass
  card-for-departed-player-stays-put/bianca-leaves:
    2026-04: pass
  card-for-departed-player-stays-put/bianca-stays:
    2026-04: pass
  cast-copy-of-a-card-is-a-spell:
    2026-04: pass
  caster-controls-anothers-card:
    2026-04: pass
  caster-controls-the-spell:
    2026-04: pass
  change-to-a-spell-keeps-its-duration:
    2026-04:
      verdict: fail
      failure: "step 8: colors of Grizzly Bears is red"
      reason: "XMage writes a creature spell's changed colour into the permanent for good; it should wear off at end of turn."
  changed-ability-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  changed-spell-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  choose-a-player-in-range:
    2026-04: pass
  chooser-is-found-to-the-left:
    2026-04:
      verdict: fail
      failure: "step 5: the engine does not allow \"Alex picks Serra Angel\""
      reason: "XMage offers only the two neighbours who have left to split the piles; the nearest opponent to the left should do it."
  choosers-go-in-turn-order:
    2026-04:
      verdict: fail
      failure: "step 2: Carissa's status is playing"
      reason: "XMage asks who orders replacement effects in battlefield order; the players should choose in turn order from the active player."
  chosen-permanent-combat-or-ability/ability:
    2026-04: pass
  chosen-permanent-combat-or-ability/combat:
    2026-04: pass
  chosen-source-is-a-spell:
    2026-04: pass
  chosen-source-was-sacrificed:
    2026-04: pass
  chosen-spell-becomes-a-permanent:
    2026-04: pass
  clone-chooses-in-range:
    2026-04: pass
  coat-of-arms-counts-in-range:
    2026-04: pass
  colour-change-survives-resolution:
    2026-04: pass
  competing-graveyard-replacements/exile:
    2026-04: pass
  competing-graveyard-replacements/shuffle:
    2026-04: pass
  constructed-deck-allows-four-of-a-name:
    2026-04: pass
  constructed-deck-has-no-maximum:
    2026-04: pass
  constructed-deck-needs-sixty-cards:
    2026-04: pass
  control-changing-replacement-goes-first:
    2026-04: pass
  control-covers-the-whole-turn:
    2026-04: pass
  control-gained-mid-turn-waits:
    2026-04: pass
  control-returns-to-the-default-controller:
    2026-04: pass
  control-yourself-only-legal-target:
    2026-04: pass
  control-yourself-target-changed:
    2026-04: pass
  control-yourself-to-break-free:
    2026-04:
      verdict: fail
      failure: "step 5: Bianca's decided_by is Alex"
      reason: "XMage ignores a Mindslaver aimed at its own controller; being the later effect, it should override the opponent's."
  controlled-player-cannot-act-alone:
    2026-04: pass
  controlled-player-concedes:
    2026-04: pass
  controlled-player-is-still-active/her-land:
    2026-04: pass
  controlled-player-is-still-active/his-land:
    2026-04: pass
  controller-cannot-act-for-controlled-player:
    2026-04: pass
  controller-chooses-before-owner:
    2026-04: pass
  controller-decides-on-the-pact/not-paid:
    2026-04: pass
  controller-decides-on-the-pact/paid:
    2026-04: pass
  controller-keeps-his-own-decisions:
    2026-04: pass
  controller-orders-the-library:
    2026-04: pass
  controller-pays-for-spellskite/life:
    2026-04: pass
  controller-pays-for-spellskite/mana:
    2026-04: pass
  controller-picks-cryptic-command-modes:
    2026-04: pass
  controller-picks-gifts-ungiven-cards:
    2026-04: pass
  controller-runs-combat:
    2026-04: pass
  controller-sees-collected-company:
    2026-04: pass
  controller-sees-hand-and-face-down:
    2026-04:
      verdict: fail
      failure: "step 7: visible_to of Exalted Angel is Bianca"
      reason: "XMage shows a face-down creature to its controller alone; the player controlling them should see it too."
  controller-sees-library-on-search:
    2026-04:
      verdict: fail
      failure: "step 5: the number of objects in the library (each is owned by Bianca and can be seen by Alex and Bianca) is 0"
      reason: "XMage shows a searched library only to the controlling player; the controlled player should see it too."
  controller-sees-manifested-card:
    2026-04:
      verdict: fail
      failure: "step 7: visible_to of Forest is Bianca"
      reason: "XMage shows a manifested card to its controller alone; the player controlling them should see it too."
  controller-sees-ponder:
    2026-04: pass
  copied-void-maw-has-its-own-link/exiled-by-the-copy:
    2026-04: pass
  copied-void-maw-has-its-own-link/exiled-by-the-original:
    2026-04: pass
  copy-of-a-spell-is-a-spell:
    2026-04: pass
  copy-replacement-order:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Alex is asked which effect applies first"
      reason: "XMage lets the player apply \"enters tapped\" before Essence of the Wild; the copy effect must be applied first."
  creature-and-creature-card-differ:
    2026-04: pass
  cuombajj-witches-both-ranges:
    2026-04:
      verdict: fail
      failure: "step 1: the engine accepted \"Rob picks Carissa\", which it must refuse"
      reason: "XMage lets the opponent pick any target in their own range; it should also be in the range of the Witches' controller."
  cuombajj-witches-creatures-in-both-ranges:
    2026-04:
      verdict: fail
      failure: "step 1: what Rob is offered is Alex, Carissa, Rob, Cuombajj Witches, Carissa's Runeclaw Bear and Rob's Runeclaw Bear"
      reason: "XMage offers the opponent every target in their own range; only those also in the range of the Witches' controller are legal."
  curse-falls-off-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 6: Alex's graveyard is Donate"
      reason: "XMage leaves a Curse on a player outside its new controller's range; it should go to the graveyard."
  damage-lowers-life:
    2026-04: pass
  damage-removes-loyalty-for-good:
    2026-04: pass
  damage-takes-life-below-zero:
    2026-04: pass
  damaged-player-orders-the-effects/double-first:
    2026-04: pass
  damaged-player-orders-the-effects/prevent-first:
    2026-04: pass
  decks-are-shuffled-into-libraries:
    2026-04: pass
  departed-player-gains-no-control/bianca-leaves:
    2026-04: pass
  departed-player-gains-no-control/bianca-stays:
    2026-04: pass
  departed-player-gets-no-token:
    2026-04:
      verdict: fail
      failure: "step 6: Carissa's life is 22; the number of Myr tokens on the battlefield is 1"
      reason: "XMage creates Genesis Chamber's token for a player who has left; no token should be created."
  departed-player-pays-nothing:
    2026-04: pass
  departed-player-takes-no-turn:
    2026-04: pass
  detain-lasts-until-the-missing-turn:
    2026-04: pass
  discard-cost-from-controlled-hand:
    2026-04: pass
  doubling-season-doubles-starting-loyalty:
    2026-04: pass
  draw-reaches-only-its-range:
    2026-04: pass
  draw-replaced-with-an-empty-library:
    2026-04: pass
  dual-land-has-both-mana-abilities/forest:
    2026-04: pass
  dual-land-has-both-mana-abilities/plains:
    2026-04: pass
  each-planeswalker-has-its-own-activation:
    2026-04: pass
  each-player-controls-what-they-put-in:
    2026-04: pass
  each-player-means-each-in-range:
    2026-04: pass
  each-replaced-draw-finishes-first:
    2026-04: pass
  effect-sets-the-entering-status:
    2026-04: pass
  effects-on-different-players-both-work:
    2026-04: pass
  eight-mulligans-in-multiplayer:
    2026-04: pass
  emperor-always-has-range:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant."
  empty-hand-must-be-kept:
    2026-04: pass
  empty-library-is-not-on-the-list:
    2026-04: pass
  emrakul-waits-out-skipped-turn:
    2026-04: pass
  entering-counts-changes-on-the-stack/bear:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  entering-counts-changes-on-the-stack/warrior:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  entering-counts-earlier-replacements:
    2026-04: pass
  entering-counts-its-own-static-abilities:
    2026-04:
      verdict: fail
      failure: "step 3: name of Rusted Relic is Rusted Relic; power of Rusted Relic is 5"
      reason: "XMage does not count Rusted Relic as a creature as it enters; its own ability makes it one, so Essence of the Wild should apply."
  entering-permanent-ignores-existing-continuous-effects:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Alex is asked by Godless Shrine yes or no"
      reason: "XMage asks for Godless Shrine's 2 life under Blood Moon; it should enter untapped with no question."
  enters-as-a-copy:
    2026-04: pass
  enters-tapped:
    2026-04: pass
  enters-trigger-judges-range-afterwards:
    2026-04:
      verdict: fail
      failure: "step 3: Fay's life is 21"
      reason: "XMage triggers Soul Warden on a creature that enters out of range; it should not trigger."
  enters-with-counters:
    2026-04: pass
  equip-needs-a-main-phase-and-no-sorcery:
    2026-04: pass
  equip-needs-own-turn-and-an-empty-stack:
    2026-04: pass
  equipment-comes-off-out-of-range/range-1:
    2026-04:
      verdict: fail
      failure: "step 3: power of Runeclaw Bear is 4; attached_to of Bonesplitter is Runeclaw Bear"
      reason: "XMage leaves an Equipment on a creature that has moved out of its controller's range; it should become unattached."
  equipment-comes-off-out-of-range/range-2:
    2026-04: pass
  ethereal-haze-source-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 7: Rob's life is 20"
      reason: "XMage has Ethereal Haze prevent damage from a creature out of range; that damage should be dealt."
  every-other-team-is-an-opponent:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant."
  everyone-else-is-nonactive:
    2026-04: pass
  exile-does-not-wait-for-state-based-actions:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Serra Angel is battlefield"
      reason: "When Mind Control is destroyed, XMage leaves the creature on the battlefield under a departed player; it should be exiled at once."
  exiled-when-the-last-control-effect-ends:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Serra Angel is battlefield"
      reason: "When the last control effect ends, XMage leaves the creature on the battlefield under a departed player; it should be exiled."
  exploration-allows-two-lands:
    2026-04: pass
  exploration-lost-after-one-land/exploration-destroyed:
    2026-04: pass
  exploration-lost-after-one-land/exploration-kept:
    2026-04: pass
  exploration-replayed-after-two-lands:
    2026-04: pass
  extra-turn-is-the-next-turn:
    2026-04: pass
  extractor-demon-leaves-trigger:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Alex is asked by Alex's Extractor Demon to pick"
      reason: "XMage triggers Extractor Demon on a creature that left the battlefield out of range; it should not trigger."
  extractor-demon-three-seats-away/range-1:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Alex is asked by Extractor Demon to pick"
      reason: "XMage triggers Extractor Demon on a death three seats away; it should not trigger."
  extractor-demon-three-seats-away/unlimited:
    2026-04: pass
  fact-or-fiction-emperor:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant."
  first-mulligan-is-free:
    2026-04: pass
  five-permanent-types-stay:
    2026-04: pass
  flash-has-no-effect-on-a-land:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex plays first Arbor\""
      reason: "XMage allows a land with flash only in a main phase; Dryad Arbor should be playable in its owner's upkeep under Teferi."
  fog-needs-both-in-range/blocked:
    2026-04:
      verdict: fail
      failure: "step 5: zone of Carissa's Runeclaw Bear is battlefield; zone of Rob's Runeclaw Bear is battlefield"
      reason: "XMage has Fog prevent damage to and from a creature out of range; both creatures should be dealt their damage."
  fog-needs-both-in-range/both-in-range:
    2026-04: pass
  fog-needs-both-in-range/unblocked:
    2026-04:
      verdict: fail
      failure: "step 4: Rob's life is 20"
      reason: "XMage has Fog prevent combat damage from an attacker out of range; that damage should be dealt."
  fog-prevents-only-what-it-names:
    2026-04: pass
  fortification-comes-off-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 3: attached_to of Darksteel Garrison is Forest"
      reason: "XMage leaves a Fortification on a land that has moved out of its controller's range; it should become unattached."
  four-copies-across-deck-and-sideboard:
    2026-04: pass
  furnace-arrives-in-response:
    2026-04: pass
  furnace-destroyed-in-response/destroyed:
    2026-04: pass
  furnace-destroyed-in-response/left-alone:
    2026-04: pass
  furnace-of-rath-stops-at-range:
    2026-04:
      verdict: fail
      failure: "step 4: Fay's life is 14"
      reason: "XMage has Furnace of Rath double damage three seats away; it should not be doubled."
  furnace-waits-for-damage:
    2026-04: pass
  gaining-life:
    2026-04: pass
  game-goes-on-without-a-player:
    2026-04: pass
  game-waits-for-departed-players-decision:
    2026-04: pass
  gate-is-not-a-basic-land-type:
    2026-04: pass
  genesis-chamber-tokens:
    2026-04: pass
  goblin-matron-finds-tarfire:
    2026-04: pass
  hands-are-drawn-after-the-choice:
    2026-04: pass
  haze-covers-a-later-creature:
    2026-04: pass
  impossible-rider-is-ignored:
    2026-04: pass
  infect-damage-gives-poison:
    2026-04: pass
  infiltration-lens-blocker-out-of-range/range-1:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Rob is asked for an order"
      reason: "XMage triggers Infiltration Lens on a blocker out of range; it should not trigger."
  infiltration-lens-blocker-out-of-range/range-2:
    2026-04: pass
  instants-and-sorceries-are-not-permanents:
    2026-04: pass
  instead-does-not-use-the-stack:
    2026-04: pass
  keeping-a-hand-is-final:
    2026-04: pass
  kindred-enchantment-acts-as-an-enchantment:
    2026-04: pass
  kindred-instant-acts-as-an-instant:
    2026-04: pass
  kindred-subtype-is-a-creature-type:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  kindred-with-two-subtypes:
    2026-04: pass
  lacerator-sees-only-its-range/range-1:
    2026-04: pass
  lacerator-sees-only-its-range/range-2:
    2026-04:
      verdict: fail
      failure: "step 2: Alex's life is 19"
      reason: "XMage's Vampire Lacerator costs life if any opponent has over 10, whatever the range; one opponent at 10 or less should spare it."
  lacerator-trigger-stays-hers:
    2026-04: pass
  land-cannot-be-played-during-resolution/hidden-land-first:
    2026-04: pass
  land-cannot-be-played-during-resolution/land-from-hand-first:
    2026-04: pass
  land-creature-is-played-not-cast:
    2026-04: pass
  land-from-graveyard-needs-crucible:
    2026-04: pass
  land-from-graveyard-uses-the-land-play:
    2026-04: pass
  land-needs-an-empty-stack:
    2026-04: pass
  land-not-on-another-players-turn:
    2026-04: pass
  land-only-in-a-main-phase/end-step:
    2026-04: pass
  land-only-in-a-main-phase/first-main-phase:
    2026-04: pass
  land-only-in-a-main-phase/second-main-phase:
    2026-04: pass
  land-play-is-not-a-spell:
    2026-04: pass
  land-play-uses-no-stack:
    2026-04: pass
  land-put-onto-battlefield-ignores-the-limits/after-the-land-play:
    2026-04: pass
  land-put-onto-battlefield-ignores-the-limits/on-biancas-turn:
    2026-04: pass
  land-put-onto-battlefield-leaves-the-land-play:
    2026-04: pass
  land-put-onto-battlefield-was-not-played:
    2026-04: pass
  land-with-flash-in-own-upkeep/dryad-arbor:
    2026-04:
      verdict: fail
      failure: "step 2: the engine refused \"Alex plays Dryad Arbor\""
      reason: "XMage allows a land with flash only in a main phase; Dryad Arbor should be playable in its owner's upkeep under Teferi."
  land-with-flash-in-own-upkeep/forest:
    2026-04: pass
  land-with-two-land-types:
    2026-04: pass
  last-known-hand-size:
    2026-04:
      verdict: fail
      failure: "step 8: power of Nyxathid is 7; toughness of Nyxathid is 7"
      reason: "Contested: XMage counts a departed player's hand as empty, as Nyxathid's ruling does; the case reads 800.4i as keeping its last size."
  last-known-hand-size-on-resolution/bianca-leaves:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Prying Lens is invented."
  last-known-hand-size-on-resolution/bianca-stays:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Prying Lens is invented."
  last-mulligan-leaves-a-full-hand:
    2026-04: pass
  last-to-resolve-controls:
    2026-04:
      verdict: fail
      failure: "step 5: Bianca's decided_by is Carissa"
      reason: "Of two Mindslavers on one player, XMage obeys the first to resolve; the last should win."
  leaving-the-game-leaves-the-battlefield:
    2026-04: pass
  leaving-with-a-copy-on-the-stack/caster-leaves:
    2026-04: pass
  leaving-with-a-copy-on-the-stack/copier-leaves:
    2026-04: pass
  leaving-with-a-spell-and-an-ability:
    2026-04: pass
  lethal-damage-uses-no-stack:
    2026-04: pass
  library-of-lat-nam-from-out-of-range/draw:
    2026-04: pass
  library-of-lat-nam-from-out-of-range/search:
    2026-04: pass
  lichs-mirror-stops-a-win-in-range:
    2026-04:
      verdict: fail
      failure: "step 3: game over is true; Bianca's life is 5; Bianca's status is lost"
      reason: "XMage carries out a win as losses that can't be replaced; with limited range Lich's Mirror should replace its controller's."
  life-not-refunded-when-cast-is-undone:
    2026-04: pass
  life-payment-capped-before-mana-abilities:
    2026-04: pass
  life-to-draw-to-return-crypt-first:
    2026-04: pass
  life-to-draw-to-return-lich-first:
    2026-04: pass
  limited-deck-allows-every-copy-opened:
    2026-04: pass
  limited-deck-comes-from-own-pool:
    2026-04: pass
  limited-deck-has-no-maximum:
    2026-04: pass
  limited-deck-needs-forty-cards:
    2026-04: pass
  limited-deck-with-added-basic-lands:
    2026-04: pass
  limited-sideboard-is-the-rest-of-the-pool:
    2026-04: pass
  loop-draws-its-range:
    2026-04: pass
  loop-of-two-players-draws-both-ranges:
    2026-04:
      verdict: fail
      failure: "step 5: Rob's status is playing"
      reason: "XMage draws a loop for the range of one of its two players; everyone in range of either should draw."
  loser-chooses-who-starts/plays-first:
    2026-04: pass
  loser-chooses-who-starts/plays-second:
    2026-04: pass
  losing-life:
    2026-04: pass
  losing-on-life-is-leaving:
    2026-04: pass
  loyalty-ability-has-sorcery-timing:
    2026-04: pass
  loyalty-changes-as-a-cost/minus:
    2026-04: pass
  loyalty-changes-as-a-cost/plus:
    2026-04: pass
  loyalty-cost-bypasses-counter-replacements/both:
    2026-04: pass
  loyalty-cost-bypasses-counter-replacements/doubling-season:
    2026-04: pass
  loyalty-cost-bypasses-counter-replacements/pir:
    2026-04: pass
  loyalty-is-printed-off-the-battlefield:
    2026-04: pass
  loyalty-limit-reset-by-transforming:
    2026-04: pass
  manifested-sorcery-stays-in-exile:
    2026-04: pass
  mind-control-player-leaves/alex-leaves:
    2026-04: pass
  mind-control-player-leaves/bianca-leaves:
    2026-04: pass
  mind-control-stolen-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 6: zone of Mind Control is battlefield"
      reason: "XMage leaves Mind Control on a creature that has moved out of its controller's range; it should go to the graveyard."
  mindslaver-decides-for-the-player:
    2026-04: pass
  mindslaver-player-leaves-first:
    2026-04:
      verdict: fail
      failure: "step 4: Alex has left the game, and still decides for Bianca"
      reason: "XMage gives control of the turn to a Mindslaver player who has already left; nobody should control it."
  mindslaver-player-leaves-mid-turn:
    2026-04:
      verdict: fail
      failure: "step 5: Alex has left the game, and still decides for Bianca"
      reason: "XMage goes on routing decisions to a Mindslaver player who leaves during that turn; the control should end at once."
  mindslaver-waits-out-skipped-turn:
    2026-04: pass
  minus-ability-needs-the-counters:
    2026-04: pass
  mode-chosen-from-out-of-range/draw:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Rival's Bargain is invented."
  mode-chosen-from-out-of-range/pump:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Rival's Bargain is invented."
  modified-event-triggers:
    2026-04: pass
  mountain-type-line:
    2026-04: pass
  mulligan-bottoming-put-off-until-everyone-keeps:
    2026-04: pass
  mulligan-shuffles-the-hand-back:
    2026-04: pass
  mulligans-wait-for-every-declaration:
    2026-04: pass
  multiplayer-game-stays-multiplayer:
    2026-04: pass
  multiplayer-is-settled-at-the-start:
    2026-04: pass
  next-player-chooses-who-starts:
    2026-04:
      verdict: unsupported
      reason: "XMage has no single loser of a game of more than two players."
  next-player-gets-the-active-players-priority:
    2026-04: pass
  next-untap-step-waits-for-a-real-one:
    2026-04: pass
  next-upkeep-waits-for-a-real-one:
    2026-04: pass
  no-choice-between-two-prevention-effects/own-ability-first:
    2026-04:
      verdict: fail
      failure: "step 3: the engine never asked the question for \"Alex applies the \"counter\" ability of Phantom Centaur first\""
      reason: "XMage always applies protection last and never asks; Phantom Centaur's controller should choose the order."
  no-choice-between-two-prevention-effects/protection-first:
    2026-04:
      verdict: fail
      failure: "step 3: the engine never asked the question for \"Alex applies the \"protection\" ability of Phantom Centaur first\""
      reason: "XMage always applies protection last and never asks; Phantom Centaur's controller should be able to apply it first."
  no-combat-damage-to-a-departed-player/bianca-leaves:
    2026-04: pass
  no-combat-damage-to-a-departed-player/bianca-stays:
    2026-04: pass
  no-convoke-with-controlled-creatures:
    2026-04: pass
  no-mana-from-the-controller:
    2026-04: pass
  no-opponent-in-range-no-attack:
    2026-04: pass
  no-starting-loyalty-unless-cast:
    2026-04: pass
  nobody-inherits-the-turn:
    2026-04: pass
  oblivion-ring-leaves-with-its-owner:
    2026-04: pass
  older-opposition-agent-still-works:
    2026-04: pass
  one-draw-of-two-is-replaced:
    2026-04: pass
  one-jace-each:
    2026-04: pass
  one-land-a-turn:
    2026-04: pass
  one-loyalty-ability-a-turn:
    2026-04: pass
  one-mulligan:
    2026-04: pass
  only-a-land-card-is-played-as-a-land:
    2026-04: pass
  only-basic-lands-escape-the-limit:
    2026-04: pass
  only-planeswalkers-have-loyalty:
    2026-04: pass
  opening-hand-is-seven-cards:
    2026-04: pass
  opponent-is-the-other-player:
    2026-04: pass
  opposition-agent-find-nothing/library-is-shuffled:
    2026-04: pass
  opposition-agent-find-nothing/nothing-moves:
    2026-04: pass
  opposition-agent-how-many:
    2026-04: pass
  opposition-agent-orders-replacements/carissas:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Bianca is asked which effect applies first"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agent-orders-replacements/his-own:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Bianca is asked which effect applies first"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agent-panglacial-wurm:
    2026-04: pass
  opposition-agent-sees-hand-and-library/finds-a-land:
    2026-04:
      verdict: fail
      failure: "step 4: visible_to of Serra Angel is Bolas"
      reason: "XMage shows the searched library only to Opposition Agent's controller; the searching player should see it too."
  opposition-agent-sees-hand-and-library/finds-nothing:
    2026-04:
      verdict: fail
      failure: "step 4: visible_to of Serra Angel is Bolas"
      reason: "XMage shows the searched library only to Opposition Agent's controller; the searching player should see it too."
  opposition-agents-field-of-ruin/bolas-plays-neither:
    2026-04:
      verdict: fail
      failure: "step 4: who decides for Calix is Calix"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agents-field-of-ruin/liliana-plays-the-forest:
    2026-04:
      verdict: fail
      failure: "step 4: who decides for Calix is Calix"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agents-field-of-ruin/liliana-plays-the-mountain:
    2026-04:
      verdict: fail
      failure: "step 4: who decides for Calix is Calix"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agents-what-liliana-finds/a-land:
    2026-04:
      verdict: fail
      failure: "step 4: who decides for Calix is Calix"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agents-what-liliana-finds/nothing:
    2026-04:
      verdict: fail
      failure: "step 4: who decides for Calix is Calix"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  opposition-agents-who-decides-for-liliana:
    2026-04:
      verdict: fail
      failure: "step 4: who decides for Calix is Calix"
      reason: "XMage lets the searching player pick which of two Opposition Agents controls them; the newer one should, with no choice."
  orb-of-dreams-enters-untapped:
    2026-04: pass
  orb-of-dreams-stops-at-range:
    2026-04:
      verdict: fail
      failure: "step 4: tapped of Island is true"
      reason: "XMage has Orb of Dreams tap a land that enters out of range; it should enter untapped."
  others-enter-tapped:
    2026-04: pass
  outer-event-is-replaced-first:
    2026-04: pass
  owned-cards-leave-from-every-zone:
    2026-04: pass
  owner-chooses-for-a-card-in-hand/exile:
    2026-04: pass
  owner-chooses-for-a-card-in-hand/shuffle:
    2026-04: pass
  pariah-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 5: damage of Wall of Stone is 6"
      reason: "XMage lets Pariah move a spell's and an ability's damage outside their controller's range; that damage should not be dealt."
  paying-all-of-ones-life:
    2026-04: pass
  paying-life-for-an-effect:
    2026-04: pass
  paying-life-needs-enough:
    2026-04: pass
  paying-zero-life-below-zero:
    2026-04: pass
  paying-zero-life-below-zero-breaks-the-game:
    2026-04: pass
  permanent-card-excludes-instants-and-sorceries:
    2026-04: pass
  permanent-card-has-a-permanent-type/artifact:
    2026-04: pass
  permanent-card-has-a-permanent-type/creature:
    2026-04: pass
  permanent-card-has-a-permanent-type/enchantment:
    2026-04: pass
  permanent-card-has-a-permanent-type/land:
    2026-04: pass
  permanent-card-has-a-permanent-type/planeswalker:
    2026-04: pass
  permanent-enters-face-up:
    2026-04: pass
  permanent-enters-unflipped:
    2026-04: pass
  permanent-enters-untapped:
    2026-04: pass
  permanent-has-its-cards-types:
    2026-04: pass
  permanent-only-on-the-battlefield:
    2026-04: pass
  permanent-with-no-types:
    2026-04: pass
  phasing-out:
    2026-04: pass
  planar-controller-leaves/alone:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa."
  planar-controller-leaves/with-the-next-player:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa."
  planeswalker-enters-with-its-loyalty/cast:
    2026-04: pass
  planeswalker-enters-with-its-loyalty/returned:
    2026-04: pass
  planeswalker-gained-ability/gained-ability-first:
    2026-04: pass
  planeswalker-gained-ability/loyalty-ability-first:
    2026-04: pass
  planeswalker-is-cast-from-hand:
    2026-04: pass
  planeswalker-needs-an-empty-stack:
    2026-04: pass
  planeswalker-only-in-own-main-phase:
    2026-04: pass
  planeswalker-resolves-for-its-controller/left-alone:
    2026-04: pass
  planeswalker-resolves-for-its-controller/stolen:
    2026-04: pass
  planeswalker-with-two-types:
    2026-04: pass
  planeswalkers-of-different-types:
    2026-04: pass
  pregame-window-guessed-from-zone-contents/keeps-the-second-hand:
    2026-04: pass
  pregame-window-guessed-from-zone-contents/redraws-again:
    2026-04: pass
  prevent-by-recipient-in-range:
    2026-04: pass
  prevent-by-source-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Standing Truce is invented."
  prevented-damage-is-never-dealt:
    2026-04: pass
  prevented-damage-triggers-nothing/all-prevented:
    2026-04: pass
  prevented-damage-triggers-nothing/partly-prevented:
    2026-04: pass
  prevention-lost-when-spell-becomes-permanent:
    2026-04:
      verdict: fail
      failure: "step 5: the game ended in Bianca's combat damage step, before this turn's end of combat"
      reason: "XMage's Hallow stops applying once the spell is a permanent; it should prevent Ball Lightning's combat damage."
  priority-passes-on-leaving:
    2026-04: pass
  putting-a-land-uses-up-the-land-play:
    2026-04: pass
  pyroclasm-range-1:
    2026-04: pass
  pyroclasm-unequal-ranges/longer-range-casts:
    2026-04: pass
  pyroclasm-unequal-ranges/shorter-range-casts:
    2026-04: pass
  range-counts-seats-both-ways/range-1:
    2026-04: pass
  range-counts-seats-both-ways/range-2:
    2026-04: pass
  range-goes-by-controller:
    2026-04: pass
  range-is-an-option/limited:
    2026-04: pass
  range-is-an-option/unlimited:
    2026-04: pass
  range-one/himself:
    2026-04: pass
  range-one/left:
    2026-04: pass
  range-one/right:
    2026-04: pass
  range-takes-in-what-players-control:
    2026-04: pass
  range-two:
    2026-04: pass
  range-updates-next-turn:
    2026-04:
      verdict: fail
      failure: "step 9: the engine refused \"Alex casts Lightning Bolt, targeting Carissa\""
      reason: "XMage refreshes only the active player's range as a turn begins; every player's should be refreshed."
  redirect-out-of-range/to-alex:
    2026-04: pass
  redirect-out-of-range/to-carissa:
    2026-04:
      verdict: fail
      failure: "step 4: Carissa's life is 17"
      reason: "XMage deals Lava Axe's redirected damage outside its caster's range; that part should do nothing."
  redirected-damage-is-the-same-damage/fog:
    2026-04: pass
  redirected-damage-is-the-same-damage/lifelink:
    2026-04: pass
  redirection-from-a-player-who-left/leaves:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's life is 17"
      reason: "XMage redirects damage from a player who leaves while it is on its way; the redirection should do nothing."
  redirection-from-a-player-who-left/stays:
    2026-04: pass
  redirection-to-a-creature-that-left/leaves:
    2026-04: pass
  redirection-to-a-creature-that-left/leaves-and-returns:
    2026-04: pass
  redirection-to-a-creature-that-left/stays:
    2026-04: pass
  redirection-to-a-former-creature/no-longer-a-creature:
    2026-04:
      verdict: fail
      failure: "step 6: zone of Nomads en-Kor is battlefield"
      reason: "XMage redirects damage to a permanent that is no longer a creature; the redirection should do nothing."
  redirection-to-a-former-creature/still-a-creature:
    2026-04: pass
  redirection-to-a-planeswalker/leaves:
    2026-04: pass
  redirection-to-a-planeswalker/stays:
    2026-04: pass
  redirection-to-a-player-who-left/leaves:
    2026-04:
      verdict: fail
      failure: "step 6: Alex's life is 20"
      reason: "XMage redirects damage to a player who has left, so it is lost; it should be dealt to the original player."
  redirection-to-a-player-who-left/stays:
    2026-04: pass
  regenerate-in-response:
    2026-04: pass
  regenerate-too-late/already-resolved:
    2026-04: pass
  regenerate-too-late/still-on-the-stack:
    2026-04: pass
  regenerated-attacker-leaves-combat:
    2026-04: pass
  regenerated-blocker-leaves-combat:
    2026-04: pass
  regeneration-does-not-stop-sacrifice/destroyed:
    2026-04: pass
  regeneration-does-not-stop-sacrifice/sacrificed:
    2026-04: pass
  regeneration-removes-all-damage:
    2026-04: pass
  regeneration-shield-lasts-the-turn/next-turn:
    2026-04: pass
  regeneration-shield-lasts-the-turn/used-once:
    2026-04: pass
  replaced-death-triggers-nothing/dies:
    2026-04: pass
  replaced-death-triggers-nothing/exiled:
    2026-04: pass
  replaced-draw-loses-its-follow-up:
    2026-04: pass
  replacement-skips-its-own-draws:
    2026-04: pass
  resolved-effect-outlives-its-caster:
    2026-04: pass
  restart-ignores-range:
    2026-04: pass
  reverse-damage-gains-what-it-prevents:
    2026-04: pass
  rider-counts-what-was-prevented:
    2026-04: pass
  rider-follows-at-once:
    2026-04: pass
  ring-of-maruf-under-control/controlled-turn:
    2026-04:
      verdict: fail
      failure: "step 4: the case has no answer when Bianca"
      reason: "XMage shows the controlling player the sideboard and has them pick for Ring of Ma'rûf; they may not see it, so no card should be chosen."
  ring-of-maruf-under-control/her-own-turn:
    2026-04: pass
  sacrifice-cost-from-controlled-player:
    2026-04: pass
  same-life-counted-for-two-costs:
    2026-04: pass
  second-jace-beleren:
    2026-04: pass
  second-mulligan-bottoms-one:
    2026-04: pass
  self-replacement-before-doubling:
    2026-04: pass
  self-replacement-before-exile:
    2026-04: pass
  shield-drains-point-by-point:
    2026-04: pass
  shield-lasts-the-turn/next-turn:
    2026-04: pass
  shield-lasts-the-turn/same-turn:
    2026-04: pass
  shield-made-too-late/afterwards:
    2026-04: pass
  shield-made-too-late/in-response:
    2026-04: pass
  shield-rechecks-its-source:
    2026-04:
      verdict: fail
      failure: "step 7: Bianca's life is 20"
      reason: "XMage's Circle of Protection: Red prevents damage from a chosen source that is no longer red; it should be dealt."
  shield-spares-no-bystander:
    2026-04: pass
  shield-that-prevents-nothing-remains/circle-first:
    2026-04: pass
  shield-that-prevents-nothing-remains/fog-first:
    2026-04:
      verdict: fail
      failure: "step 8: Bianca's life is 19"
      reason: "XMage uses up Circle of Protection's shield on damage that Fog has already prevented; the shield should remain."
  shielded-creature-moves-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 7: damage of Serra Angel is 0"
      reason: "XMage's shield goes on protecting a creature that has moved out of range; the damage should be dealt."
  shielded-creatures-controller-picks-the-damage:
    2026-04:
      verdict: fail
      failure: "step 5: the engine never asked the question for \"Alex assigns 3 to Exalted Angel and 1 to Serra Angel\""
      reason: "XMage spends a shield on simultaneous damage in its own order; the creature's controller should choose which is prevented."
  shielded-player-picks-the-damage/child-of-night:
    2026-04:
      verdict: fail
      failure: "step 4: the engine never asked the question for \"Bianca assigns 2 to Child of Night and 1 to Hill Giant\""
      reason: "XMage spends a shield on simultaneous damage in its own order; the player should choose which is prevented."
  shielded-player-picks-the-damage/hill-giant:
    2026-04:
      verdict: fail
      failure: "step 4: the engine never asked the question for \"Bianca assigns 3 to Hill Giant\""
      reason: "XMage spends a shield on simultaneous damage in its own order; the player should choose which is prevented."
  short-sideboard:
    2026-04: pass
  shuffle-and-starting-player:
    2026-04:
      verdict: fail
      failure: "step 1: Alex's shuffled is true; Bianca's shuffled is true"
      reason: "XMage shuffles before the starting player is chosen; it should shuffle after, though play is the same either way."
  sideboard-does-not-fill-the-deck:
    2026-04: pass
  sideboard-hidden-from-controller:
    2026-04: pass
  sideboard-is-outside-the-game:
    2026-04: pass
  sideboard-of-fifteen-or-none:
    2026-04: pass
  sideboard-stays-out-of-the-deck:
    2026-04: pass
  skip-a-draw:
    2026-04: pass
  skip-a-phase-only-before-it-starts/before-combat:
    2026-04: pass
  skip-a-phase-only-before-it-starts/during-combat:
    2026-04: pass
  skip-a-turn:
    2026-04: pass
  skip-a-turn-then-untap/declines:
    2026-04: pass
  skip-a-turn-then-untap/skips:
    2026-04: pass
  skip-applied-to-wrong-extra-turn:
    2026-04:
      verdict: fail
      failure: "step 10: the number of objects on the battlefield (each is named Island and is tapped) is 13"
      reason: "XMage's Savor the Moment skips whichever untap step comes next; it should skip that of its own extra turn."
  skip-waits-for-the-next-step:
    2026-04: pass
  skipped-step-loses-its-triggers:
    2026-04: pass
  skipped-upkeep-never-begins:
    2026-04: pass
  sorcery-acts-before-it-leaves-the-stack:
    2026-04: pass
  sorcery-is-cast-from-hand-onto-the-stack:
    2026-04: pass
  sorcery-needs-an-empty-stack:
    2026-04: pass
  sorcery-only-in-a-main-phase/first-main-phase:
    2026-04: pass
  sorcery-only-in-a-main-phase/second-main-phase:
    2026-04: pass
  sorcery-only-on-own-turn:
    2026-04: pass
  sorcery-with-two-spell-types:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Arcane Primer is invented."
  sorin-then-mindslaver:
    2026-04:
      verdict: fail
      failure: "step 7: the engine accepted \"Alex"
      reason: "Of Sorin Markov and a later Mindslaver on one player, XMage obeys the earlier; the later should win."
  soul-warden-sees-only-its-range:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's life is 21; Dana's life is 21"
      reason: "XMage triggers Soul Warden on a creature that enters two or three seats away; it should not trigger."
  source-after-combat-damage-is-assigned:
    2026-04: pass
  source-in-the-command-zone/goblin:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa."
  source-in-the-command-zone/plane:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa."
  source-named-by-a-delayed-trigger:
    2026-04: pass
  source-named-by-a-waiting-shield:
    2026-04:
      verdict: fail
      failure: "step 6: the engine does not allow \"Bianca picks Hill Giant\""
      reason: "XMage does not offer a source that a waiting shield refers to once it is in a hand; it should be a legal choice."
  spell-from-the-start-of-casting:
    2026-04: pass
  spell-has-its-cards-types:
    2026-04: pass
  spell-is-as-far-as-its-controller:
    2026-04: pass
  spell-until-it-is-countered:
    2026-04: pass
  spell-until-it-resolves/on-the-stack:
    2026-04: pass
  spell-until-it-resolves/resolved:
    2026-04: pass
  spirit-card-is-a-spirit-spell:
    2026-04: pass
  spreading-seas-leaves-supertypes:
    2026-04: pass
  starting-life-is-twenty:
    2026-04: pass
  starting-player-declares-first:
    2026-04: pass
  starting-player-draws/free-for-all:
    2026-04: pass
  starting-player-draws/team-vs-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant."
  state-based-actions-have-no-controller:
    2026-04: pass
  state-based-actions-in-any-step:
    2026-04: pass
  state-trigger-uses-the-stack/no-response:
    2026-04: pass
  state-trigger-uses-the-stack/saved:
    2026-04: pass
  static-ability-stops-at-range:
    2026-04: pass
  static-effect-reaches-a-new-neighbour:
    2026-04:
      verdict: fail
      failure: "step 4: power of Runeclaw Bear is 2; power of Grizzly Bears is 2"
      reason: "XMage refreshes only the active player's range as a turn begins; Coat of Arms should reach the new neighbour from the next turn."
  static-prevention-applies-to-each-creature:
    2026-04: pass
  static-prevention-applies-to-each-source:
    2026-04: pass
  static-prevention-covers-permanents-and-spells:
    2026-04: pass
  static-replacement-checks-the-source/made-white:
    2026-04: pass
  static-replacement-checks-the-source/red:
    2026-04: pass
  static-replacement-covers-a-source-that-left:
    2026-04: pass
  stolen-creature-not-returned-when-thief-leaves:
    2026-04: pass
  stolen-sorcery-goes-to-its-owners-graveyard:
    2026-04: pass
  stolen-spell-default-controller:
    2026-04:
      verdict: fail
      failure: "step 6: zone of Grizzly Bears is exile; controller of Grizzly Bears is none"
      reason: "XMage makes Aethersnatch's caster the permanent's default controller and exiles it when they leave; it should go back to who cast it."
  stolen-spell-goes-back:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Runeclaw Bear is gone; controller of Runeclaw Bear is none: it is gone"
      reason: "XMage removes a stolen spell from the stack when the thief leaves; it should go back to its caster and resolve."
  stolen-spell-has-its-caster-as-default:
    2026-04:
      verdict: fail
      failure: "step 12: controller of Runeclaw Bear is Bianca"
      reason: "XMage makes Aethersnatch's caster the permanent's default controller, even once they have left; it should be the player who cast it."
  storm-counts-a-departed-players-spell:
    2026-04: pass
  storm-counts-only-in-range:
    2026-04:
      verdict: fail
      failure: "step 6: Alex's life is 29"
      reason: "XMage's storm counts spells cast out of range; it should count only those in range."
  tapped-creature-regenerates:
    2026-04: pass
  tarfire-card-types:
    2026-04: pass
  target-moves-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's hand is 1 (a Plains of Alex's); zone of Runeclaw Bear is hand; controller of Runeclaw Bear is none"
      reason: "XMage checks range only when targets are chosen; a target that has moved out of range should be illegal on resolution."
  targets-must-be-in-range/ability:
    2026-04: pass
  targets-must-be-in-range/spell:
    2026-04: pass
  teammate-does-not-split-the-piles:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant."
  teammate-is-not-an-opponent/carissa:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  teammate-is-not-an-opponent/dana:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  teferi-holds-instants-to-sorcery-timing:
    2026-04: pass
  text-change-survives-resolution:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Sleight of Mind."
  three-players-make-a-multiplayer-game:
    2026-04: pass
  time-lord-is-one-subtype:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  token-creature-type-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution."
  token-has-the-types-it-was-given:
    2026-04: pass
  token-is-a-permanent:
    2026-04: pass
  token-rules-text-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Sleight of Mind."
  trigger-fires-on-event-partly-out-of-range/attacker-in-range:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 18"
      reason: "XMage's Calculating Lich never triggers, whatever the range; it should when attacker and defender are both in range."
  trigger-fires-on-event-partly-out-of-range/attacker-out-of-range:
    2026-04: pass
  trigger-goes-by-its-controllers-range:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's life is 21"
      reason: "XMage triggers Soul Warden on a creature outside its controller's range; it should not trigger."
  trigger-targets-must-be-in-range:
    2026-04: pass
  true-name-nemesis-under-control/own-removal:
    2026-04: pass
  true-name-nemesis-under-control/still-unblockable:
    2026-04: pass
  turn-goes-on-without-its-player/end-step:
    2026-04: pass
  turn-goes-on-without-its-player/next-turn:
    2026-04: pass
  two-control-effects-player-leaves/newer-leaves-first:
    2026-04: pass
  two-control-effects-player-leaves/older-leaves-first:
    2026-04: pass
  two-damage-doublers:
    2026-04: pass
  two-different-jaces:
    2026-04: pass
  two-headed-giant-control-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-controller-sees-both-hands:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-shares-a-skip/step:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-shares-a-skip/turn:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-shares-an-extra-turn:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-shares-one-sideboard:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-skips-once-for-both:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-skips-the-first-draw:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-headed-giant-starts-at-thirty:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant."
  two-mulligans:
    2026-04: pass
  two-player-game-has-no-free-mulligan:
    2026-04: pass
  two-player-game-skips-the-first-draw:
    2026-04: pass
  two-players-are-not-multiplayer:
    2026-04: pass
  two-skips-skip-two:
    2026-04: pass
  unequal-ranges:
    2026-04: pass
  until-next-turn-effect-of-departed-player:
    2026-04: pass
  until-next-upkeep-of-a-departed-player:
    2026-04:
      verdict: fail
      failure: "step 7: keywords of Runeclaw Bear is forestwalk"
      reason: "XMage keeps an \"until your next upkeep\" effect of a departed player for ever; it should end when their turn would have begun."
  urborg-adds-a-land-type:
    2026-04: pass
  voice-of-all-token-copy:
    2026-04: pass
  void-maw-link-ignores-its-other-abilities:
    2026-04:
      verdict: unsupported
      reason: "XMage knows cards by name, and Grave Appetite is invented."
  void-maw-link-needs-its-own-replacement/rest-in-peace:
    2026-04: pass
  void-maw-link-needs-its-own-replacement/void-maw:
    2026-04: pass
  void-maw-uses-only-its-own-exiles:
    2026-04: pass
  wasteland-hits-only-nonbasic-lands:
    2026-04: pass
  win-effect-ends-whole-game-despite-range:
    2026-04: pass
  winning-ends-the-game:
    2026-04: pass
  winning-spares-teammates:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant."
  winning-takes-out-opponents-in-range:
    2026-04: pass
  wojek-apothecary-colour-change:
    2026-04: pass
  wojek-apothecary-late-arrival:
    2026-04: pass
  wojek-apothecary-one-shield-each:
    2026-04: pass
  word-of-command-duration:
    2026-04: pass
  word-of-command-land-after-the-land-play:
    2026-04: pass
  word-of-command-land-off-turn:
    2026-04: pass
  word-of-command-land-uses-the-land-play:
    2026-04: pass
  word-of-command-limits-not-enforced/declining:
    2026-04: pass
  word-of-command-limits-not-enforced/tapping-both-lands:
    2026-04: pass
  word-of-command-restricts-mana:
    2026-04: pass
  world-rule-in-range/range-1:
    2026-04: pass
  world-rule-in-range/range-2:
    2026-04: pass
  world-rule-unequal-ranges:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Concordant Crossroads is graveyard"
      reason: "XMage applies the world rule by the range of the newest permanent's controller; each permanent's own controller's range should count."
  yixlid-jailer-scarwood-treefolk:
    2026-04:
      verdict: fail
      failure: "step 3: tapped of Scarwood Treefolk is false"
      reason: "XMage has Scarwood Treefolk enter untapped from a graveyard under Yixlid Jailer; on the battlefield it has its ability, so it should enter tapped."
  zero-damage-is-not-increased/one:
    2026-04: pass
  zero-damage-is-not-increased/zero:
    2026-04: pass
  zero-damage-triggers-nothing/one:
    2026-04: pass
  zero-damage-triggers-nothing/zero:
    2026-04: pass
  zero-loyalty-goes-to-owners-graveyard:
    2026-04: pass
digests:
  2026-04:
    a-team-starts-together: "0e9de4732971"
    ability-on-the-stack-is-not-a-spell: "8d6a3ad5fd56"
    ability-outlives-its-sources-owner/controller-leaves: "32e73f57dee4"
    ability-outlives-its-sources-owner/owner-leaves: ef0a3cf0f285
    act-of-treason-caster-leaves: "590b281f5357"
    action-after-a-skip-waits-for-a-real-turn: "2e0d950c931a"
    activate-only-in-range: "03f7c6103aa7"
    active-player-is-whose-turn-it-is: "2e53a48034ec"
    after-a-draw-the-same-player-chooses: ac849033c7aa
    always-in-your-own-range: dfd9ee333f0f
    another-opponent-splits-the-piles: "4f5b06a21c6b"
    ante-stays-in-the-game: "5cf40014db12"
    arcane-is-a-type-of-sorceries-and-instants/arcane-instant: "4496f4d326a6"
    arcane-is-a-type-of-sorceries-and-instants/arcane-sorcery: a9251e94c3c3
    arcane-is-a-type-of-sorceries-and-instants/plain-sorcery: "1e822e1a2375"
    artifact-land-is-played-not-cast/after-the-land-play: "4b238f917b0b"
    artifact-land-is-played-not-cast/as-the-land-play: "15a456f6a30d"
    as-it-enters-choice: bc3857fcc8b3
    as-it-is-turned-face-up: "2bf2bedcc888"
    astral-slide-delayed-trigger/bianca-leaves: eb042164f773
    astral-slide-delayed-trigger/bianca-stays: "2368220f7822"
    attack-a-planeswalker: aca86a5b2d42
    attack-only-an-opponents-planeswalker: bc7302a9ceef
    attack-only-in-range: "962a2d7370b9"
    attack-planeswalkers-only-in-range: "01966e8963f8"
    aura-falls-off-out-of-range/range-1: fee17b567d7a
    aura-falls-off-out-of-range/range-2: "8627d2dfb31c"
    aura-on-a-departed-players-creature: "9efedf573a4a"
    azusa-and-exploration-add-up: "6d4edbc94c24"
    basic-land-types-make-their-colors: "90200f4d4d52"
    basic-land-without-a-land-type: f7537b6a64a8
    battle-card-is-a-permanent-card: b1268cda3547
    blocked-triggers-and-range/blocker-in-range: "7767e1ebd0a8"
    blocked-triggers-and-range/blocker-out-of-range: e80c994855c3
    blood-moon-entering-land: "528d51c221ec"
    blood-moon-leaves-card-types: ee6c62c655fe
    blood-moon-leaves-granted-abilities: e0f038c60926
    blood-moon-removes-printed-abilities/after-it-resolves: ee9e9b811471
    blood-moon-removes-printed-abilities/in-response: a25cfd0b18b8
    blood-moon-replaces-land-types: "09612ba6a042"
    borrowed-creature-has-nobody-to-return-to: f4b85fecdb39
    borrowed-spell-is-exiled: d1d207ae92e1
    bottomed-cards-go-in-the-chosen-order/murder-above-shock: "17b42c24ae72"
    bottomed-cards-go-in-the-chosen-order/shock-above-murder: "63b3e805465b"
    bribery-gives-lasting-control: "6a335ddddc5b"
    bribery-player-leaves/controller-leaves: "3af9e4f84ff3"
    bribery-player-leaves/owner-leaves: "878590050abb"
    burn-at-a-player-with-a-planeswalker: b6283de731aa
    burn-targets-a-planeswalker: cf80835bbf1a
    card-for-departed-player-stays-put/bianca-leaves: bd209a3af79d
    card-for-departed-player-stays-put/bianca-stays: "7d9379005b8f"
    cast-copy-of-a-card-is-a-spell: "652bd711ea71"
    caster-controls-anothers-card: fe49f2aa2f7f
    caster-controls-the-spell: "33836005dd4e"
    change-to-a-spell-keeps-its-duration: f5de6acbcbf9
    changed-ability-makes-other-tokens: "5c3ed30195fc"
    changed-spell-makes-other-tokens: "5816c74ace36"
    choose-a-player-in-range: fc3db903e2c0
    chooser-is-found-to-the-left: "4aa642ec91f3"
    choosers-go-in-turn-order: "445f60555550"
    chosen-permanent-combat-or-ability/ability: de00358f0a71
    chosen-permanent-combat-or-ability/combat: "22ed3156982a"
    chosen-source-is-a-spell: "250a891e546b"
    chosen-source-was-sacrificed: c0afe10b7208
    chosen-spell-becomes-a-permanent: "96a935fc55c3"
    clone-chooses-in-range: "6a08671dc18e"
    coat-of-arms-counts-in-range: b31bdfd72bf3
    colour-change-survives-resolution: b151511adcf0
    competing-graveyard-replacements/exile: "3b537847e46b"
    competing-graveyard-replacements/shuffle: "58d175b560a4"
    constructed-deck-allows-four-of-a-name: d5f483866343
    constructed-deck-has-no-maximum: "87e00625591e"
    constructed-deck-needs-sixty-cards: "42ca03fde9b0"
    control-changing-replacement-goes-first: "285fe8adeb73"
    control-covers-the-whole-turn: "3f678847f59d"
    control-gained-mid-turn-waits: a2759a024130
    control-returns-to-the-default-controller: "5db02cff7d55"
    control-yourself-only-legal-target: "948c397578bf"
    control-yourself-target-changed: ec6684c5bb85
    control-yourself-to-break-free: c0f257839bbd
    controlled-player-cannot-act-alone: "419507ad4562"
    controlled-player-concedes: "5c6a7d4b9759"
    controlled-player-is-still-active/her-land: "8c46cdd549b9"
    controlled-player-is-still-active/his-land: "60328f694d45"
    controller-cannot-act-for-controlled-player: fbc9203a57fa
    controller-chooses-before-owner: ef2ade3d0ed6
    controller-decides-on-the-pact/not-paid: "69b1c4fed776"
    controller-decides-on-the-pact/paid: dc29445be467
    controller-keeps-his-own-decisions: a1bb630735e3
    controller-orders-the-library: "1372d0c0c182"
    controller-pays-for-spellskite/life: ee15ac3a53dd
    controller-pays-for-spellskite/mana: fb97c5d0e0a3
    controller-picks-cryptic-command-modes: "24d078823f8b"
    controller-picks-gifts-ungiven-cards: "46573eb448ed"
    controller-runs-combat: "6231cf45fac7"
    controller-sees-collected-company: "4d9b4a797c1a"
    controller-sees-hand-and-face-down: "4ede814d8b02"
    controller-sees-library-on-search: "4c35c3ca9ac4"
    controller-sees-manifested-card: "8bbe846b6eb5"
    controller-sees-ponder: "3a6d3a35a6d2"
    copied-void-maw-has-its-own-link/exiled-by-the-copy: b934a532438c
    copied-void-maw-has-its-own-link/exiled-by-the-original: "8ff2eb8d0997"
    copy-of-a-spell-is-a-spell: b8c916fe75c1
    copy-replacement-order: a10d2329cf53
    creature-and-creature-card-differ: "22ceedcc77d8"
    cuombajj-witches-both-ranges: "4f1d579bf42a"
    cuombajj-witches-creatures-in-both-ranges: "792ea87ff5dc"
    curse-falls-off-out-of-range: "18071569078f"
    damage-lowers-life: ef9427109889
    damage-removes-loyalty-for-good: "29a03dd6b361"
    damage-takes-life-below-zero: "7f69b5295f4f"
    damaged-player-orders-the-effects/double-first: fd15ce7d1ea2
    damaged-player-orders-the-effects/prevent-first: "89f47189dac1"
    decks-are-shuffled-into-libraries: "35f49d14d5b8"
    departed-player-gains-no-control/bianca-leaves: a33b5f12449b
    departed-player-gains-no-control/bianca-stays: "0039ecb6576f"
    departed-player-gets-no-token: "96951dc18329"
    departed-player-pays-nothing: a4a8ab276386
    departed-player-takes-no-turn: ac21d9ad3b67
    detain-lasts-until-the-missing-turn: "7713793d3cd5"
    discard-cost-from-controlled-hand: "59d7ba434fd9"
    doubling-season-doubles-starting-loyalty: c6b4173b617b
    draw-reaches-only-its-range: "5fce31a331b8"
    draw-replaced-with-an-empty-library: "1080d0c3b5ae"
    dual-land-has-both-mana-abilities/forest: c7e2da079dc5
    dual-land-has-both-mana-abilities/plains: "9bea106623f3"
    each-planeswalker-has-its-own-activation: "33f067fcaa5d"
    each-player-controls-what-they-put-in: "17ee050fe9a0"
    each-player-means-each-in-range: "3401d5f83172"
    each-replaced-draw-finishes-first: c37316b13ce8
    effect-sets-the-entering-status: bb7a8b8c4370
    effects-on-different-players-both-work: "7bdbcab85cbf"
    eight-mulligans-in-multiplayer: "39698625be78"
    emperor-always-has-range: e7be1fdc416e
    empty-hand-must-be-kept: "29c2511a2fb2"
    empty-library-is-not-on-the-list: "8b74cf5647d6"
    emrakul-waits-out-skipped-turn: "98d68ae990fe"
    entering-counts-changes-on-the-stack/bear: fcb7b07abf0e
    entering-counts-changes-on-the-stack/warrior: c258a4324229
    entering-counts-earlier-replacements: ba5649b93b49
    entering-counts-its-own-static-abilities: a5b2adc5fd3d
    entering-permanent-ignores-existing-continuous-effects: "1e0594fcd3dc"
    enters-as-a-copy: f133011ba512
    enters-tapped: "454ad2e17a4b"
    enters-trigger-judges-range-afterwards: "16ea8442413e"
    enters-with-counters: "705291d2c819"
    equip-needs-a-main-phase-and-no-sorcery: "32d1360813de"
    equip-needs-own-turn-and-an-empty-stack: "17fcef92a296"
    equipment-comes-off-out-of-range/range-1: "502863ad0242"
    equipment-comes-off-out-of-range/range-2: "57206d5c557e"
    ethereal-haze-source-out-of-range: "869391001be4"
    every-other-team-is-an-opponent: abcac7ab725f
    everyone-else-is-nonactive: c5aa97a7fc17
    exile-does-not-wait-for-state-based-actions: "07f38be79302"
    exiled-when-the-last-control-effect-ends: "40f058d9909e"
    exploration-allows-two-lands: a9e2955ab97e
    exploration-lost-after-one-land/exploration-destroyed: "4fa87618724c"
    exploration-lost-after-one-land/exploration-kept: bdc9bbf89353
    exploration-replayed-after-two-lands: "1e257eeebcf6"
    extra-turn-is-the-next-turn: "4b17f91ee369"
    extractor-demon-leaves-trigger: "5975e4e58c7c"
    extractor-demon-three-seats-away/range-1: b51df2a0548a
    extractor-demon-three-seats-away/unlimited: a1f9b4bffebd
    fact-or-fiction-emperor: "05b02397901d"
    first-mulligan-is-free: "0f1c1dd7843d"
    five-permanent-types-stay: d919a95cfbc2
    flash-has-no-effect-on-a-land: "6363051caa80"
    fog-needs-both-in-range/blocked: a6180ad5867b
    fog-needs-both-in-range/both-in-range: "4a55a091ff16"
    fog-needs-both-in-range/unblocked: "53ff9794f56e"
    fog-prevents-only-what-it-names: ebf8db243993
    fortification-comes-off-out-of-range: "180ae44bb6f0"
    four-copies-across-deck-and-sideboard: "8bc0453f4731"
    furnace-arrives-in-response: "1631f96e35e0"
    furnace-destroyed-in-response/destroyed: "2ea11abd2b56"
    furnace-destroyed-in-response/left-alone: "683208b20609"
    furnace-of-rath-stops-at-range: cd27dc675850
    furnace-waits-for-damage: f5b2cd2b9666
    gaining-life: "1fceb9ee2881"
    game-goes-on-without-a-player: e3e6f4422476
    game-waits-for-departed-players-decision: b082f9bc93e7
    gate-is-not-a-basic-land-type: c1ae3d2fd98f
    genesis-chamber-tokens: fb581fec3635
    goblin-matron-finds-tarfire: "81512ec70c29"
    hands-are-drawn-after-the-choice: "43a0f05383a4"
    haze-covers-a-later-creature: b463d08371ef
    impossible-rider-is-ignored: "06d81245dee4"
    infect-damage-gives-poison: "894a5c045610"
    infiltration-lens-blocker-out-of-range/range-1: "7ba18284350a"
    infiltration-lens-blocker-out-of-range/range-2: aaeb6f96c01a
    instants-and-sorceries-are-not-permanents: "0a8eadfbe204"
    instead-does-not-use-the-stack: "50d34777082b"
    keeping-a-hand-is-final: "9a3e9e3a983f"
    kindred-enchantment-acts-as-an-enchantment: "042808d015db"
    kindred-instant-acts-as-an-instant: a6cf4b05f5d7
    kindred-subtype-is-a-creature-type: "503c67064e59"
    kindred-with-two-subtypes: "5d8511028511"
    lacerator-sees-only-its-range/range-1: "3fa95b8a8a2e"
    lacerator-sees-only-its-range/range-2: f3f37837c0ab
    lacerator-trigger-stays-hers: "3f00b45d00b8"
    land-cannot-be-played-during-resolution/hidden-land-first: "5f08493a1163"
    land-cannot-be-played-during-resolution/land-from-hand-first: "6d179823aa6e"
    land-creature-is-played-not-cast: "6cbb4a7f46b0"
    land-from-graveyard-needs-crucible: "8a813183e2c1"
    land-from-graveyard-uses-the-land-play: "0dfb4056cad4"
    land-needs-an-empty-stack: "18d5220715dc"
    land-not-on-another-players-turn: be816f8c2780
    land-only-in-a-main-phase/end-step: "30c9e487a3bd"
    land-only-in-a-main-phase/first-main-phase: b5c10622d136
    land-only-in-a-main-phase/second-main-phase: b2a54c739a0a
    land-play-is-not-a-spell: d4262a806dcc
    land-play-uses-no-stack: "4cc1c8f0eca3"
    land-put-onto-battlefield-ignores-the-limits/after-the-land-play: ae7b8178a0fe
    land-put-onto-battlefield-ignores-the-limits/on-biancas-turn: "87bfa0d02602"
    land-put-onto-battlefield-leaves-the-land-play: "5d70a47a05fe"
    land-put-onto-battlefield-was-not-played: "34c5b1b9b331"
    land-with-flash-in-own-upkeep/dryad-arbor: d82ad976f6ca
    land-with-flash-in-own-upkeep/forest: eaafc4504159
    land-with-two-land-types: "12e3e8e86732"
    last-known-hand-size: "342d82c87c17"
    last-known-hand-size-on-resolution/bianca-leaves: "7265cf29be67"
    last-known-hand-size-on-resolution/bianca-stays: "73245c1cb1e8"
    last-mulligan-leaves-a-full-hand: "816117da4ee4"
    last-to-resolve-controls: "40ba198fb38a"
    leaving-the-game-leaves-the-battlefield: "80f285cbe06d"
    leaving-with-a-copy-on-the-stack/caster-leaves: "665c6dba30e9"
    leaving-with-a-copy-on-the-stack/copier-leaves: "996cda2797d4"
    leaving-with-a-spell-and-an-ability: "3f6b16a302c4"
    lethal-damage-uses-no-stack: "3103d338a265"
    library-of-lat-nam-from-out-of-range/draw: df15728f1835
    library-of-lat-nam-from-out-of-range/search: b13e386e803c
    lichs-mirror-stops-a-win-in-range: "5893bc11c93e"
    life-not-refunded-when-cast-is-undone: "2981fbb0188f"
    life-payment-capped-before-mana-abilities: "463872d76bb7"
    life-to-draw-to-return-crypt-first: ba24a72e97e9
    life-to-draw-to-return-lich-first: "2de7675722ae"
    limited-deck-allows-every-copy-opened: a212f9f2e9d7
    limited-deck-comes-from-own-pool: ea85041f324f
    limited-deck-has-no-maximum: "72244b938494"
    limited-deck-needs-forty-cards: "837518dca2c2"
    limited-deck-with-added-basic-lands: "17f593e22c93"
    limited-sideboard-is-the-rest-of-the-pool: a2b8669d11d8
    loop-draws-its-range: "1dab3eab1ca2"
    loop-of-two-players-draws-both-ranges: "0525e3514a00"
    loser-chooses-who-starts/plays-first: "99a493e47862"
    loser-chooses-who-starts/plays-second: "06c9c96a216d"
    losing-life: "40caea5fd21a"
    losing-on-life-is-leaving: e7e83233692e
    loyalty-ability-has-sorcery-timing: "348a0baee313"
    loyalty-changes-as-a-cost/minus: "677160417936"
    loyalty-changes-as-a-cost/plus: e11c304a0853
    loyalty-cost-bypasses-counter-replacements/both: "66c320d968e3"
    loyalty-cost-bypasses-counter-replacements/doubling-season: c83fc5a23dae
    loyalty-cost-bypasses-counter-replacements/pir: "7000d7fd13ca"
    loyalty-is-printed-off-the-battlefield: "7c2fcc668d4f"
    loyalty-limit-reset-by-transforming: "0f62351ce934"
    manifested-sorcery-stays-in-exile: "705248d8f64a"
    mind-control-player-leaves/alex-leaves: "650567ce9ea1"
    mind-control-player-leaves/bianca-leaves: "7000a30edff3"
    mind-control-stolen-out-of-range: cf36eac72ad7
    mindslaver-decides-for-the-player: "8e05d04a155a"
    mindslaver-player-leaves-first: "84e7f98913f0"
    mindslaver-player-leaves-mid-turn: e320935bcef1
    mindslaver-waits-out-skipped-turn: "604ab139a1e2"
    minus-ability-needs-the-counters: "1640bfc47ccc"
    mode-chosen-from-out-of-range/draw: "602df214905d"
    mode-chosen-from-out-of-range/pump: c7650d7541cf
    modified-event-triggers: bb02e817e761
    mountain-type-line: "9654e2042b39"
    mulligan-bottoming-put-off-until-everyone-keeps: "0cc51ea6f0c3"
    mulligan-shuffles-the-hand-back: fadc9b1f6cac
    mulligans-wait-for-every-declaration: dea78889314f
    multiplayer-game-stays-multiplayer: a0586fcea6e3
    multiplayer-is-settled-at-the-start: "1e596ab831b1"
    next-player-chooses-who-starts: "9e4d676930ae"
    next-player-gets-the-active-players-priority: "991f9cb5b20e"
    next-untap-step-waits-for-a-real-one: "75788320324b"
    next-upkeep-waits-for-a-real-one: "5cf67a8ee407"
    no-choice-between-two-prevention-effects/own-ability-first: "1a4819a3b003"
    no-choice-between-two-prevention-effects/protection-first: "406a548b17e1"
    no-combat-damage-to-a-departed-player/bianca-leaves: "2ec5190285c8"
    no-combat-damage-to-a-departed-player/bianca-stays: "35df8566a547"
    no-convoke-with-controlled-creatures: "5db5334a5c4e"
    no-mana-from-the-controller: "0d610e44085b"
    no-opponent-in-range-no-attack: adc8f51aec33
    no-starting-loyalty-unless-cast: "9af8b5498852"
    nobody-inherits-the-turn: a5c89e76c7f6
    oblivion-ring-leaves-with-its-owner: "49874eb2f3c8"
    older-opposition-agent-still-works: "57d0c02f98b2"
    one-draw-of-two-is-replaced: "17c7771ca08a"
    one-jace-each: "6ce3a8aa530c"
    one-land-a-turn: af7928f79b19
    one-loyalty-ability-a-turn: "760d80f402fe"
    one-mulligan: b3a372b54a78
    only-a-land-card-is-played-as-a-land: "821a1d6d2a91"
    only-basic-lands-escape-the-limit: "4469df75097a"
    only-planeswalkers-have-loyalty: be019d9119ab
    opening-hand-is-seven-cards: "4324c556e20e"
    opponent-is-the-other-player: e0bb83c24a1a
    opposition-agent-find-nothing/library-is-shuffled: "9534b97d3238"
    opposition-agent-find-nothing/nothing-moves: "1477fc577b68"
    opposition-agent-how-many: "81de20109a91"
    opposition-agent-orders-replacements/carissas: "78eb76bd899f"
    opposition-agent-orders-replacements/his-own: e0b951e77e55
    opposition-agent-panglacial-wurm: d8b8f12522e6
    opposition-agent-sees-hand-and-library/finds-a-land: "95029badafca"
    opposition-agent-sees-hand-and-library/finds-nothing: e18eda5d13ea
    opposition-agents-field-of-ruin/bolas-plays-neither: e5fe087fd8da
    opposition-agents-field-of-ruin/liliana-plays-the-forest: ee94b09e5f8f
    opposition-agents-field-of-ruin/liliana-plays-the-mountain: "3ccf70dbbb29"
    opposition-agents-what-liliana-finds/a-land: fb9e7303e7e9
    opposition-agents-what-liliana-finds/nothing: a02908fc8c4b
    opposition-agents-who-decides-for-liliana: "0ba254114553"
    orb-of-dreams-enters-untapped: "6a19a9fa93d7"
    orb-of-dreams-stops-at-range: d7672c90c55c
    others-enter-tapped: f487ba9bcb40
    outer-event-is-replaced-first: eff7599cffc7
    owned-cards-leave-from-every-zone: ad8ea9647d97
    owner-chooses-for-a-card-in-hand/exile: "381fffdb1c2b"
    owner-chooses-for-a-card-in-hand/shuffle: "0d9cf87f4040"
    pariah-out-of-range: d6649dd677d8
    paying-all-of-ones-life: "2c4bd58ffe16"
    paying-life-for-an-effect: "215a8583d1c0"
    paying-life-needs-enough: ed8fa0d8dd56
    paying-zero-life-below-zero: b99414ecbfd0
    paying-zero-life-below-zero-breaks-the-game: "98938e3fba38"
    permanent-card-excludes-instants-and-sorceries: "2ab1932efcf5"
    permanent-card-has-a-permanent-type/artifact: be4bc8b1c6cc
    permanent-card-has-a-permanent-type/creature: aedc3f152691
    permanent-card-has-a-permanent-type/enchantment: "1c1f851af813"
    permanent-card-has-a-permanent-type/land: "69d05d80ad1b"
    permanent-card-has-a-permanent-type/planeswalker: "0a571383736f"
    permanent-enters-face-up: "12e31e46dab5"
    permanent-enters-unflipped: "8c229ea9fead"
    permanent-enters-untapped: "8bb3898fd178"
    permanent-has-its-cards-types: "34c3c398b83f"
    permanent-only-on-the-battlefield: "85efec66eb50"
    permanent-with-no-types: d6fab7d54954
    phasing-out: "8e5f635ddc3c"
    planar-controller-leaves/alone: b75623a25f99
    planar-controller-leaves/with-the-next-player: e146f78cc62f
    planeswalker-enters-with-its-loyalty/cast: "633ddef50630"
    planeswalker-enters-with-its-loyalty/returned: "03516cfb092c"
    planeswalker-gained-ability/gained-ability-first: e5fc3c277074
    planeswalker-gained-ability/loyalty-ability-first: cea4bb066633
    planeswalker-is-cast-from-hand: "4370051fd7e1"
    planeswalker-needs-an-empty-stack: "550f5063f6fe"
    planeswalker-only-in-own-main-phase: "832ca0a232d2"
    planeswalker-resolves-for-its-controller/left-alone: "037b726af166"
    planeswalker-resolves-for-its-controller/stolen: "70ac9375660b"
    planeswalker-with-two-types: "027d5e090f07"
    planeswalkers-of-different-types: "7bdf9d4a0af3"
    pregame-window-guessed-from-zone-contents/keeps-the-second-hand: "7a73c3e63f04"
    pregame-window-guessed-from-zone-contents/redraws-again: "10c2568bd680"
    prevent-by-recipient-in-range: "8a2a28b9216b"
    prevent-by-source-out-of-range: "3119e4e9eacb"
    prevented-damage-is-never-dealt: "070c8852af29"
    prevented-damage-triggers-nothing/all-prevented: "07e75c22e238"
    prevented-damage-triggers-nothing/partly-prevented: bfb114564bf6
    prevention-lost-when-spell-becomes-permanent: ee98f1abc988
    priority-passes-on-leaving: "6fe911242ed1"
    putting-a-land-uses-up-the-land-play: dc6ad60d09a5
    pyroclasm-range-1: fc669d84a578
    pyroclasm-unequal-ranges/longer-range-casts: "2c54f6674520"
    pyroclasm-unequal-ranges/shorter-range-casts: "78ef8bc4ec7a"
    range-counts-seats-both-ways/range-1: a47f58a6bdf8
    range-counts-seats-both-ways/range-2: b982c4d53133
    range-goes-by-controller: a2af486a5f41
    range-is-an-option/limited: "5b2737019269"
    range-is-an-option/unlimited: "6324a27014db"
    range-one/himself: "9a6e0509cc47"
    range-one/left: "82d9b4f3ac90"
    range-one/right: ad951d6e44f7
    range-takes-in-what-players-control: e334dc58cf7b
    range-two: dd04066c4c0c
    range-updates-next-turn: "7d8229bca8d6"
    redirect-out-of-range/to-alex: "808bd200df27"
    redirect-out-of-range/to-carissa: c7729421a614
    redirected-damage-is-the-same-damage/fog: "4809be7b7157"
    redirected-damage-is-the-same-damage/lifelink: c07b28758927
    redirection-from-a-player-who-left/leaves: "2dfc042f31e2"
    redirection-from-a-player-who-left/stays: "6883a52acda1"
    redirection-to-a-creature-that-left/leaves: "93bdf373643c"
    redirection-to-a-creature-that-left/leaves-and-returns: "13ea314ee153"
    redirection-to-a-creature-that-left/stays: "1c87a43705e2"
    redirection-to-a-former-creature/no-longer-a-creature: "818d2367833a"
    redirection-to-a-former-creature/still-a-creature: c53270cfdafe
    redirection-to-a-planeswalker/leaves: "521d86cb7a11"
    redirection-to-a-planeswalker/stays: "07256a54e99c"
    redirection-to-a-player-who-left/leaves: e4efdafa6b46
    redirection-to-a-player-who-left/stays: "1f6d9ebbc177"
    regenerate-in-response: "65ebc0a694e4"
    regenerate-too-late/already-resolved: "2794cc4e335a"
    regenerate-too-late/still-on-the-stack: "6ba2d19ac6f7"
    regenerated-attacker-leaves-combat: "988a58bf2bbb"
    regenerated-blocker-leaves-combat: "2bb3dbf54b48"
    regeneration-does-not-stop-sacrifice/destroyed: "840dc0d9055b"
    regeneration-does-not-stop-sacrifice/sacrificed: "791e679085bd"
    regeneration-removes-all-damage: "12ad800b9248"
    regeneration-shield-lasts-the-turn/next-turn: c2920d34e123
    regeneration-shield-lasts-the-turn/used-once: "95ac057efba6"
    replaced-death-triggers-nothing/dies: a84b238b3bf8
    replaced-death-triggers-nothing/exiled: c9ca54649b90
    replaced-draw-loses-its-follow-up: "57173eb46c25"
    replacement-skips-its-own-draws: ea7d71091ed7
    resolved-effect-outlives-its-caster: fbd2baf0bf5b
    restart-ignores-range: "79516773ed0c"
    reverse-damage-gains-what-it-prevents: "45305c6ead66"
    rider-counts-what-was-prevented: "610dd4f4f690"
    rider-follows-at-once: "05b13694f6b3"
    ring-of-maruf-under-control/controlled-turn: a432caa18391
    ring-of-maruf-under-control/her-own-turn: "159f8603b028"
    sacrifice-cost-from-controlled-player: "21e8be28f845"
    same-life-counted-for-two-costs: "7ade1d3691c9"
    second-jace-beleren: "70e160848802"
    second-mulligan-bottoms-one: bd90c6b5628a
    self-replacement-before-doubling: ed2b3d2f96be
    self-replacement-before-exile: "55a3233032ea"
    shield-drains-point-by-point: c12ef55da619
    shield-lasts-the-turn/next-turn: b58e650a1a89
    shield-lasts-the-turn/same-turn: "40892323210d"
    shield-made-too-late/afterwards: fc188e03d709
    shield-made-too-late/in-response: f50ea6a32058
    shield-rechecks-its-source: "9d61ee09ae6d"
    shield-spares-no-bystander: "99b33947fe1d"
    shield-that-prevents-nothing-remains/circle-first: "6517bf99a885"
    shield-that-prevents-nothing-remains/fog-first: "063b723295da"
    shielded-creature-moves-out-of-range: da56503f9d24
    shielded-creatures-controller-picks-the-damage: "3eb8247774c9"
    shielded-player-picks-the-damage/child-of-night: "9f4c51006fdc"
    shielded-player-picks-the-damage/hill-giant: "720e35a4efea"
    short-sideboard: "065a492ba799"
    shuffle-and-starting-player: bd40e4f53920
    sideboard-does-not-fill-the-deck: "6d7859530cd9"
    sideboard-hidden-from-controller: "8722a985b23c"
    sideboard-is-outside-the-game: "95da3cfbbdc8"
    sideboard-of-fifteen-or-none: a3f5565ee1de
    sideboard-stays-out-of-the-deck: abdec8f5e5fb
    skip-a-draw: "072a039433ca"
    skip-a-phase-only-before-it-starts/before-combat: "9d1301410c50"
    skip-a-phase-only-before-it-starts/during-combat: e5cad9bd3f83
    skip-a-turn: "7e2228989b74"
    skip-a-turn-then-untap/declines: "3a6207a2bbc9"
    skip-a-turn-then-untap/skips: "51fd1652ae71"
    skip-applied-to-wrong-extra-turn: "4fe5079f9929"
    skip-waits-for-the-next-step: "294382c66357"
    skipped-step-loses-its-triggers: e7b97b16d09e
    skipped-upkeep-never-begins: "43909f614438"
    sorcery-acts-before-it-leaves-the-stack: "6a164481a075"
    sorcery-is-cast-from-hand-onto-the-stack: c62392260a72
    sorcery-needs-an-empty-stack: "70f1e76a14b9"
    sorcery-only-in-a-main-phase/first-main-phase: "78b9a91f9f2d"
    sorcery-only-in-a-main-phase/second-main-phase: "0862cdf9eaae"
    sorcery-only-on-own-turn: "4bb45cc155d7"
    sorcery-with-two-spell-types: "30263f0268b1"
    sorin-then-mindslaver: e7a5fd2dd40d
    soul-warden-sees-only-its-range: "7e5331c91a86"
    source-after-combat-damage-is-assigned: b18a5f2f2646
    source-in-the-command-zone/goblin: "8cb0cbe7881a"
    source-in-the-command-zone/plane: "32ec9533d251"
    source-named-by-a-delayed-trigger: "3a56fd858572"
    source-named-by-a-waiting-shield: "48e60d0f7aef"
    spell-from-the-start-of-casting: "345de57fd07f"
    spell-has-its-cards-types: "4b357eef309a"
    spell-is-as-far-as-its-controller: "4a08cd54f588"
    spell-until-it-is-countered: "143bc79220af"
    spell-until-it-resolves/on-the-stack: "227971293bbd"
    spell-until-it-resolves/resolved: cf733231f6a1
    spirit-card-is-a-spirit-spell: fabe84f490dc
    spreading-seas-leaves-supertypes: "227e4751002d"
    starting-life-is-twenty: cf54e83cbf27
    starting-player-declares-first: "00a5d4c2516a"
    starting-player-draws/free-for-all: "919c9e68f415"
    starting-player-draws/team-vs-team: cae6fb96420a
    state-based-actions-have-no-controller: "0619b640d290"
    state-based-actions-in-any-step: c9c5c2a4793a
    state-trigger-uses-the-stack/no-response: de973dbbb249
    state-trigger-uses-the-stack/saved: "5b3042cf66ed"
    static-ability-stops-at-range: b2ae6f095f9c
    static-effect-reaches-a-new-neighbour: ce184e397982
    static-prevention-applies-to-each-creature: cff649e0d22a
    static-prevention-applies-to-each-source: "5a3129901761"
    static-prevention-covers-permanents-and-spells: "41eb15723adc"
    static-replacement-checks-the-source/made-white: "9ecec93a2a57"
    static-replacement-checks-the-source/red: b9e9bdd47e19
    static-replacement-covers-a-source-that-left: "7957d1e9675f"
    stolen-creature-not-returned-when-thief-leaves: "4441642d365e"
    stolen-sorcery-goes-to-its-owners-graveyard: b9215e47c5e7
    stolen-spell-default-controller: e9d89b4ecffe
    stolen-spell-goes-back: "91f8fcdda6a6"
    stolen-spell-has-its-caster-as-default: bf588c73ef29
    storm-counts-a-departed-players-spell: eb363e30626b
    storm-counts-only-in-range: "1331607281bb"
    tapped-creature-regenerates: "4cf337298922"
    tarfire-card-types: "3c7da7540df9"
    target-moves-out-of-range: "6513a5d03700"
    targets-must-be-in-range/ability: "6e3995a054f1"
    targets-must-be-in-range/spell: "7bdfc4db40e2"
    teammate-does-not-split-the-piles: "6817300fed1e"
    teammate-is-not-an-opponent/carissa: "035468556623"
    teammate-is-not-an-opponent/dana: "47208dfc517b"
    teferi-holds-instants-to-sorcery-timing: bc029af39ea0
    text-change-survives-resolution: "8287c3031b6d"
    three-players-make-a-multiplayer-game: e6ae71671b11
    time-lord-is-one-subtype: "8c762023dc9d"
    token-creature-type-can-be-changed: d26b742aecad
    token-has-the-types-it-was-given: "1000d19e23dc"
    token-is-a-permanent: "87a9464e1abb"
    token-rules-text-can-be-changed: "0eecd65e0ecf"
    trigger-fires-on-event-partly-out-of-range/attacker-in-range: "2ff496c47547"
    trigger-fires-on-event-partly-out-of-range/attacker-out-of-range: "25af77a4736d"
    trigger-goes-by-its-controllers-range: "01154fbbd479"
    trigger-targets-must-be-in-range: ec67227ab92e
    true-name-nemesis-under-control/own-removal: ef9496a68a06
    true-name-nemesis-under-control/still-unblockable: f481eb9fe1a6
    turn-goes-on-without-its-player/end-step: "16a778fac3fa"
    turn-goes-on-without-its-player/next-turn: "8a8dc26e3823"
    two-control-effects-player-leaves/newer-leaves-first: f3215e5e8677
    two-control-effects-player-leaves/older-leaves-first: a3cebcf96f5e
    two-damage-doublers: "3650c44fd4f3"
    two-different-jaces: f47ba52b24a5
    two-headed-giant-control-team: d48781b45aa2
    two-headed-giant-controller-sees-both-hands: f30c66977621
    two-headed-giant-shares-a-skip/step: "78c9dd494f02"
    two-headed-giant-shares-a-skip/turn: "4c305857e760"
    two-headed-giant-shares-an-extra-turn: "6b454303cc9a"
    two-headed-giant-shares-one-sideboard: "30788acc5ec7"
    two-headed-giant-skips-once-for-both: d4a5e4b6f0a6
    two-headed-giant-skips-the-first-draw: de3a3fde9ddf
    two-headed-giant-starts-at-thirty: "78e5aadc6118"
    two-mulligans: "72763d9256a8"
    two-player-game-has-no-free-mulligan: "0f2f56b47fc2"
    two-player-game-skips-the-first-draw: edf8d4731fa5
    two-players-are-not-multiplayer: dc604a30d068
    two-skips-skip-two: a80c033433ab
    unequal-ranges: "17113aea320d"
    until-next-turn-effect-of-departed-player: "5595695822da"
    until-next-upkeep-of-a-departed-player: "6f4d2797d93f"
    urborg-adds-a-land-type: "993fcdb98d47"
    voice-of-all-token-copy: "4d322eb575b5"
    void-maw-link-ignores-its-other-abilities: d71a05a8d295
    void-maw-link-needs-its-own-replacement/rest-in-peace: "4d1f1b34cfbc"
    void-maw-link-needs-its-own-replacement/void-maw: "835bec59e5cd"
    void-maw-uses-only-its-own-exiles: e44567b02f04
    wasteland-hits-only-nonbasic-lands: d62ea55d511d
    win-effect-ends-whole-game-despite-range: "854f88d7d251"
    winning-ends-the-game: "22d957e4e074"
    winning-spares-teammates: "01964d4be51d"
    winning-takes-out-opponents-in-range: "1c4424d9ae92"
    wojek-apothecary-colour-change: "04defcbd5641"
    wojek-apothecary-late-arrival: "7a9247239208"
    wojek-apothecary-one-shield-each: "51dff76f8e94"
    word-of-command-duration: c14e4a2128cf
    word-of-command-land-after-the-land-play: "3338f40cb3e2"
    word-of-command-land-off-turn: a741f9ca6c81
    word-of-command-land-uses-the-land-play: "492e666175e2"
    word-of-command-limits-not-enforced/declining: f35737539d60
    word-of-command-limits-not-enforced/tapping-both-lands: cd9a39fed192
    word-of-command-restricts-mana: "0d92805cff1f"
    world-rule-in-range/range-1: "2cce6b8bcd71"
    world-rule-in-range/range-2: "8077041bc63a"
    world-rule-unequal-ranges: "622093238d42"
    yixlid-jailer-scarwood-treefolk: "950e4f94a807"
    zero-damage-is-not-increased/one: "00daa4d42ff0"
    zero-damage-is-not-increased/zero: "44a8465dafd5"
    zero-damage-triggers-nothing/one: "36fab1f7e566"
    zero-damage-triggers-nothing/zero: "94085d7a38e9"
    zero-loyalty-goes-to-owners-graveyard: "00f57182ec24"
