# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` keeps reasons and comments.
format: 1
engine: xmage
bundled: true
verdicts:
  a-copy-for-each-of-several-creatures:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialogs for ordering copies"
  a-food-is-the-only-way-with-two-cards:
    2026-04: pass
  a-land-in-play-is-not-played:
    2026-04: pass
  a-pile-may-be-empty:
    2026-04: pass
  a-spell-was-warped/cast:
    2026-04: pass
  a-spell-was-warped/warped:
    2026-04: pass
  a-team-starts-together:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  a-trigger-for-each-counter:
    2026-04: pass
  abilities-apply-before-bonuses:
    2026-04: pass
  abilities-make-a-creature-a-target/activated:
    2026-04: pass
  abilities-make-a-creature-a-target/triggered:
    2026-04: pass
  abilities-work-only-on-the-battlefield:
    2026-04: pass
  ability-can-be-activated-on-opponents-turn-in-response:
    2026-04: pass
  ability-copy-has-the-same-source:
    2026-04: pass
  ability-costs-are-totalled-like-spell-costs:
    2026-04: pass
  ability-discount-spares-spells:
    2026-04: pass
  ability-gained-as-a-spell-is-cast:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Zinnia, Valley's Voice"
  ability-gained-in-copying-is-copiable:
    2026-04: pass
  ability-granted-by-an-effect:
    2026-04: pass
  ability-granted-with-a-permission-lasts:
    2026-04: pass
  ability-is-countered-only-by-what-counters-abilities:
    2026-04: pass
  ability-may-say-that-it-resolves-anyway:
    2026-04: pass
  ability-needs-a-legal-target:
    2026-04: pass
  ability-on-the-stack-is-not-a-source:
    2026-04:
      verdict: fail
      failure: "step 3: the engine accepted \"Bianca picks the ability of Prodigal Pyromancer\", which it must refuse"
      reason: "XMage offers an ability on the stack as a source of damage; the source should be the permanent that it came from (609.7a)."
  ability-on-the-stack-is-not-a-spell:
    2026-04: pass
  ability-outlives-its-source:
    2026-04: pass
  ability-outlives-its-sources-owner/controller-leaves:
    2026-04: pass
  ability-outlives-its-sources-owner/owner-leaves:
    2026-04: pass
  ability-tracks-its-source-through-a-new-name:
    2026-04: pass
  ability-works-only-in-the-zone-it-leaves:
    2026-04: pass
  ability-works-outside-the-named-zone:
    2026-04: pass
  abilitys-controller-puts-the-adapt-counters:
    2026-04: pass
  abilitys-controller-puts-the-monstrosity-counters:
    2026-04: pass
  abomination-of-gudul-revealed-on-leaving:
    2026-04: pass
  absolute-grace-all-creatures:
    2026-04: pass
  absorb-prevents-some-damage:
    2026-04: pass
  abundant-maw-emerge-from-a-token:
    2026-04: pass
  act-of-treason-caster-leaves:
    2026-04: pass
  action-after-a-skip-waits-for-a-real-turn:
    2026-04:
      verdict: fail
      failure: "step 3: the engine never asked the question for \"Alex says yes\""
      reason: "XMage untaps Time Vault as soon as a turn is skipped; it should stay tapped until a turn really begins, so a second can be skipped."
  action-on-many-objects-is-simultaneous:
    2026-04: pass
  activate-only-in-range:
    2026-04:
      verdict: fail
      failure: "step 1: the engine accepted \"Eli activates Oona's Prowler\", which it must refuse"
      reason: "XMage lets any player activate Oona's Prowler from any distance; it should be refused outside that player's range."
  activated-ability-does-not-keep-a-defeated-battle:
    2026-04: pass
  activated-ability-stays-with-who-activated-it:
    2026-04: pass
  activated-ability-targets:
    2026-04: pass
  activated-this-turn/activated:
    2026-04: pass
  "activated-this-turn/not activated":
    2026-04: pass
  activation-cost-is-paid-at-once:
    2026-04: pass
  activator-picks-the-opponent-who-chooses:
    2026-04: pass
  active-player-becomes-the-planar-controller:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  active-player-draws-first:
    2026-04: pass
  active-player-has-priority-after-opponents-spell:
    2026-04: pass
  active-player-is-whose-turn-it-is:
    2026-04: pass
  active-player-starts-each-main-phase:
    2026-04: pass
  active-players-levitation-is-stamped-first:
    2026-04: pass
  active-players-trigger-goes-lowest:
    2026-04: pass
  active-players-triggers-go-on-first:
    2026-04: pass
  active-team-draws-first:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  adapt-ignores-other-counters:
    2026-04: pass
  adapt-needs-no-counters:
    2026-04: pass
  added-main-phase-is-not-precombat:
    2026-04: pass
  added-types-keep-the-defining-ability:
    2026-04: pass
  adding-generic-symbols-gives-colorless:
    2026-04: pass
  adding-hybrid-symbol-gives-one-half:
    2026-04: pass
  adding-phyrexian-symbol-gives-its-color:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Alex is asked by Elemental Resonance for a name"
      reason: "XMage offers to add nothing for a Phyrexian symbol; it should always add one mana of that colour (106.9)."
  adding-snow-symbol-gives-colorless:
    2026-04: pass
  additional-cost-is-an-ability:
    2026-04:
      verdict: fail
      failure: "step 1: power of Makeshift Mauler is 6"
      reason: "XMage counts a creature whose only text is an additional cost as having no abilities; that cost is an ability (113.2b)."
  additional-cost-is-paid-with-the-mana-cost:
    2026-04: pass
  additional-triggers-add-up:
    2026-04: pass
  adeliz-trigger-outlives-spell/countered:
    2026-04: pass
  adeliz-trigger-outlives-spell/first:
    2026-04: pass
  adventure-adds-to-colour-identity:
    2026-04: pass
  adventure-has-its-own-timing:
    2026-04: pass
  adventure-is-itself-only-on-the-stack:
    2026-04: pass
  adventure-name-can-be-chosen:
    2026-04: pass
  adventure-then-creature:
    2026-04: pass
  adventurer-is-one-card:
    2026-04: pass
  adventuring-gear-any-land-arrival:
    2026-04: pass
  affectionate-indrik-fight-chosen-on-resolution/declines:
    2026-04: pass
  affectionate-indrik-fight-chosen-on-resolution/fights:
    2026-04: pass
  affinity-counts-your-artifacts:
    2026-04: pass
  affinity-twice-reduces-twice:
    2026-04: pass
  afflict-costs-life-for-blocking:
    2026-04: pass
  after-a-draw-the-same-player-chooses:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Alex is asked to pick"
      reason: "XMage does not remember who chose in a drawn game and asks by seat order; the same player should choose again."
  "after-blockers-and-no-later/a combat without attackers":
    2026-04:
      verdict: fail
      failure: "step 5: the engine accepted \"Bianca casts Chaotic Strike, targeting Hill Giant\", which it must refuse"
      reason: "XMage allows Chaotic Strike in a combat that had no declare blockers step; it can't be cast then (506.7f)."
  after-blockers-and-no-later/blockers:
    2026-04: pass
  "after-blockers-and-no-later/second main phase":
    2026-04: pass
  after-blockers-needs-a-blockers-step/attack:
    2026-04: pass
  after-blockers-needs-a-blockers-step/no-attack:
    2026-04:
      verdict: fail
      failure: "step 2: the engine accepted \"Alex casts Chaotic Strike, targeting Hill Giant\", which it must refuse"
      reason: "XMage allows Chaotic Strike at the end of a combat that had no declare blockers step; it can't be cast in that combat (506.7f)."
  after-the-upkeep-step:
    2026-04: pass
  after-upkeep-means-after-the-first:
    2026-04:
      verdict: fail
      failure: "step 6: the engine refused \"Bianca casts Reset\""
      reason: "XMage won't allow Reset in a turn's second upkeep; it may be cast once the first has ended (503.2)."
  afterlife-leaves-spirits:
    2026-04: pass
  aftermath-needs-no-other-permission:
    2026-04: pass
  aftermath-only-from-the-graveyard:
    2026-04: pass
  airbent-card-is-cast-for-two:
    2026-04: pass
  airbent-land-can-not-be-played:
    2026-04: pass
  ajanis-pridemate-not-teammates-life:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  akki-rockspeaker-mana-is-forced-and-fades:
    2026-04: pass
  alabaster-dragon-owners-library:
    2026-04: pass
  all-choose-before-anyone-sacrifices:
    2026-04: pass
  all-combat-damage-must-be-assigned:
    2026-04: pass
  all-damage-is-excess-once-damage-is-lethal:
    2026-04: pass
  all-lose-together-is-a-draw:
    2026-04: pass
  all-your-life-may-be-paid:
    2026-04: pass
  "already-attached-spares-nothing-that-comes-later/green Equipment can not be moved there":
    2026-04:
      verdict: fail
      failure: "step 5: attached_to of Rosethorn Halberd is none"
      reason: "XMage takes an Equipment off its creature when it can't be attached to the new one; it should stay where it is (701.3b)."
  "already-attached-spares-nothing-that-comes-later/later Equipment that turns green falls off":
    2026-04: pass
  alternative-cost-does-not-change-mana-cost:
    2026-04: pass
  "alternative-cost-replaces-the-mana-cost/alternative cost":
    2026-04: pass
  "alternative-cost-replaces-the-mana-cost/mana cost":
    2026-04: pass
  alternative-costs-work-from-any-zone:
    2026-04: pass
  always-in-your-own-range:
    2026-04: pass
  amass-grows-one-army:
    2026-04: pass
  amassing-triggers-when-you-do:
    2026-04: pass
  ambush-commander-new-forest-is-summoning-sick:
    2026-04: pass
  amplify-counts-revealed-kin/none:
    2026-04: pass
  amplify-counts-revealed-kin/two:
    2026-04: pass
  amplify-gives-its-number-for-each-card:
    2026-04: pass
  an-action-restarts-the-round-of-passes:
    2026-04: pass
  an-effect-foretells-a-card:
    2026-04: pass
  an-effect-keeps-a-permanent-from-untapping:
    2026-04: pass
  an-effect-makes-an-attacker-blocked/becomes-blocked:
    2026-04: pass
  an-effect-makes-an-attacker-blocked/by-a-creature:
    2026-04: pass
  an-effect-plots-a-card:
    2026-04: pass
  an-effect-unlocks-a-door:
    2026-04: pass
  an-opponents-altar-adds-no-devotion:
    2026-04: pass
  "ancestral-vision-colour-indicator/colour change":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  "ancestral-vision-colour-indicator/text change":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  anchor-word-turns-on-one-ability/Dragons:
    2026-04: pass
  anchor-word-turns-on-one-ability/Khans:
    2026-04: pass
  ancient-animus-nonlegendary-still-fights:
    2026-04: pass
  angels-tomb-resets-base-keeps-boost:
    2026-04: pass
  animated-equipment-falls-off:
    2026-04: pass
  annihilator-makes-the-defender-sacrifice:
    2026-04: pass
  another-blocker-does-not-obey-the-requirement:
    2026-04: pass
  another-opponent-splits-the-piles:
    2026-04:
      verdict: fail
      failure: "step 2: what Alex is offered is [] and [Shock, Fog, Murder, Ponder, Serra Angel]"
      reason: "When the opponent who is to split the piles leaves, XMage goes on with an empty pile; the caster should pick another opponent."
  another-spell-is-made-uncounterable:
    2026-04: pass
  another-target-cannot-be-taken-by-a-change:
    2026-04:
      verdict: fail
      failure: "step 4: damage of Hill Giant is 0; damage of Spellskite is 2"
      reason: "XMage lets Spellskite take one target of Arc Trail when it is already the other; a target can only be changed to a legal one (115.7a, 115.7b)."
  another-target-of-a-trigger-must-differ:
    2026-04: pass
  ante-stays-in-the-game:
    2026-04:
      verdict: unsupported
      reason: "XMage has no ante zone"
  anthem-and-counter-add-up:
    2026-04: pass
  any-colour-does-not-pay-colourless/colour:
    2026-04: pass
  any-colour-does-not-pay-colourless/colourless:
    2026-04:
      verdict: fail
      failure: "step 1: the engine accepted \"Alex casts Spatial Contortion, targeting Hill Giant, paying with 2 Forest\", which it must refuse"
      reason: "XMage lets mana spent as any colour pay {C}; colourless is no colour (609.4b)."
  any-lore-counter-triggers-a-chapter:
    2026-04: pass
  any-number-includes-zero:
    2026-04: pass
  any-number-of-spells-may-be-cast-during-resolution:
    2026-04: pass
  any-object-can-deal-damage:
    2026-04: pass
  "any-opponent-may-in-turn-order/nobody does":
    2026-04: pass
  "any-opponent-may-in-turn-order/one does":
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Bianca says no\""
      reason: "XMage asks the last opponent first about Vexing Devil; they should be asked in turn order (101.4)."
  any-opponent-may-is-asked-in-turn-order:
    2026-04:
      verdict: fail
      failure: "step 2: zone of Hill Giant is graveyard"
      reason: "XMage asks the opponents out of turn order, and sacrifices each creature at once; they should choose in turn order (101.4)."
  any-player-may-activate:
    2026-04: pass
  any-roll-of-a-die-is-at-least-one:
    2026-04: pass
  any-trigger-of-a-wizard-is-doubled:
    2026-04: pass
  any-type-of-mana-pays-for-colourless:
    2026-04: pass
  apocalypse-chime-goes-by-name:
    2026-04: pass
  aradara-express-no-creature-type:
    2026-04: pass
  arc-lightning-division-stands:
    2026-04: pass
  arcane-is-a-spell-type:
    2026-04: pass
  arcane-is-a-type-of-sorceries-and-instants/arcane-instant:
    2026-04: pass
  arcane-is-a-type-of-sorceries-and-instants/arcane-sorcery:
    2026-04: pass
  arcane-is-a-type-of-sorceries-and-instants/plain-sorcery:
    2026-04: pass
  army-that-is-an-orc-for-now-does-not-become-one:
    2026-04: pass
  artifact-creature-is-both/as-a-creature:
    2026-04: pass
  artifact-creature-is-both/as-an-artifact:
    2026-04: pass
  artifact-is-cast-in-its-controllers-main-phase/in-combat:
    2026-04: pass
  artifact-is-cast-in-its-controllers-main-phase/in-response:
    2026-04: pass
  artifact-is-cast-in-its-controllers-main-phase/main-phase:
    2026-04: pass
  artifact-is-cast-in-its-controllers-main-phase/opponents-turn:
    2026-04: pass
  artifact-land-is-played-not-cast/after-the-land-play:
    2026-04: pass
  artifact-land-is-played-not-cast/as-the-land-play:
    2026-04: pass
  artifact-mana-pays-a-cost-during-resolution:
    2026-04: pass
  artifact-spell-resolves-onto-the-battlefield:
    2026-04: pass
  artifacts-can-be-coloured:
    2026-04: pass
  artificial-evolution-needs-a-different-word:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  arvad-the-cursed-damage-turns-lethal:
    2026-04: pass
  aryel-taps-new-knights:
    2026-04: pass
  as-an-instant-needs-only-priority:
    2026-04: pass
  as-it-enters-choice:
    2026-04: pass
  as-it-is-turned-face-up:
    2026-04: pass
  as-it-transforms-applies-at-once:
    2026-04:
      verdict: fail
      failure: "step 6: zone of curse is graveyard; attached_to of curse is none"
      reason: "In XMage Curse of Leeches goes to the graveyard as it transforms; it should attach to the chosen player while transforming (712.20)."
  as-though-changes-nothing-else:
    2026-04: pass
  as-turned-face-up-still-lets-turning-trigger:
    2026-04: pass
  as-you-cascade:
    2026-04: pass
  ascend-on-a-permanent-lasts:
    2026-04: pass
  ascend-on-a-spell-comes-first/nine:
    2026-04: pass
  ascend-on-a-spell-comes-first/ten:
    2026-04: pass
  ashcloud-phoenix-exiled-in-response:
    2026-04: pass
  assassins-trophy-indestructible-still-searches:
    2026-04: pass
  assassins-trophy-no-search-no-shuffle/declined:
    2026-04: pass
  assassins-trophy-no-search-no-shuffle/taken:
    2026-04: pass
  assigning-no-combat-damage:
    2026-04: pass
  astral-slide-delayed-trigger/bianca-leaves:
    2026-04: pass
  astral-slide-delayed-trigger/bianca-stays:
    2026-04: pass
  at-end-of-combat-triggers-as-the-step-begins:
    2026-04: pass
  "attach-gives-a-new-timestamp/new creature":
    2026-04: pass
  "attach-gives-a-new-timestamp/same creature":
    2026-04: pass
  attach-moves-the-equipment:
    2026-04: pass
  attach-to-an-illegal-host-does-nothing:
    2026-04: pass
  attached-creature-comes-off:
    2026-04: pass
  attack-a-planeswalker:
    2026-04: pass
  attack-ban-goes-by-the-defender:
    2026-04: pass
  attack-cost-is-paid-for-each:
    2026-04: pass
  attack-costs-are-totalled-and-paid/one:
    2026-04: pass
  attack-costs-are-totalled-and-paid/two:
    2026-04: pass
  attack-limit-counts-only-that-player:
    2026-04: pass
  attack-only-an-opponents-planeswalker:
    2026-04: pass
  attack-only-in-range:
    2026-04: pass
  attack-planeswalkers-only-in-range:
    2026-04: pass
  attack-triggers-precede-priority:
    2026-04: pass
  attack-with-such-creatures-counts-only-those:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Lulu, Helpful Hollyphant"
  attacked-battle-waits-for-its-new-protector:
    2026-04:
      verdict: fail
      failure: "step 4: the engine never asked the question for \"Alex picks Dan\""
      reason: "XMage gives a battle no new protector after the old one has left; its controller should choose one (704.5w)."
  attacked-planeswalker-leaves/blocked:
    2026-04: pass
  attacked-planeswalker-leaves/unblocked:
    2026-04: pass
  attacker-changes-colour-too-late/after:
    2026-04: pass
  attacker-changes-colour-too-late/before:
    2026-04: pass
  attacker-has-priority-after-blocks:
    2026-04: pass
  attacker-removed-from-combat-is-not-blocked:
    2026-04: pass
  attacker-sacrificed-for-the-toll-never-attacks:
    2026-04: pass
  attacker-stays-blocked:
    2026-04: pass
  attacker-stays-blocked-when-its-blocker-dies:
    2026-04: pass
  "attacker-stops-being-a-creature/animated again":
    2026-04: pass
  "attacker-stops-being-a-creature/stays an artifact":
    2026-04: pass
  attacker-that-stops-being-a-creature:
    2026-04: pass
  attacker-who-concedes-while-assigning-deals-nothing:
    2026-04:
      verdict: fail
      failure: "step 4: Bianca's life is 18"
      reason: "XMage deals the combat damage of a player who conceded while assigning it; their creatures should have left the game (800.4a)."
  attackers-and-blockers-are-declared-before-priority:
    2026-04: pass
  attackers-are-declared-after-combat-begins:
    2026-04: pass
  attackers-remain-until-combat-is-over:
    2026-04: pass
  attackers-token-can-not-enter-blocking:
    2026-04:
      verdict: fail
      failure: "step 6: Bianca's life is 20; the number of Saproling tokens on the battlefield (each is controlled by Alex) is 0"
      reason: "XMage's Gather Specimens misses the token of Flash Foliage, which then blocks; it should enter under the attacker's control, not blocking (509.4a)."
  attacking-a-planeswalker-is-not-attacking-a-player/planeswalker:
    2026-04: pass
  attacking-a-planeswalker-is-not-attacking-a-player/player:
    2026-04: pass
  "attacking-a-player-takes-one-creature-attacking-them-now/no longer":
    2026-04: pass
  "attacking-a-player-takes-one-creature-attacking-them-now/one of two":
    2026-04: pass
  attacking-alone-is-decided-at-declaration/alone:
    2026-04: pass
  attacking-alone-is-decided-at-declaration/left-alone:
    2026-04: pass
  attacking-alone-is-the-only-attacker/alone:
    2026-04: pass
  "attacking-alone-is-the-only-attacker/in company":
    2026-04: pass
  attacking-alone-looks-at-the-whole-attack:
    2026-04: pass
  attacking-taps-the-attacker:
    2026-04: pass
  attacking-with-several-triggers-once/four:
    2026-04: pass
  attacking-with-several-triggers-once/two:
    2026-04: pass
  attacks-with-needs-that-creature-declared/at-home:
    2026-04: pass
  attacks-with-needs-that-creature-declared/declared:
    2026-04: pass
  attacks-you-is-not-attacks-your-planeswalker:
    2026-04: pass
  attacks-you-with-two-counts-only-those-attacking-you/both:
    2026-04: pass
  "attacks-you-with-two-counts-only-those-attacking-you/one each":
    2026-04: pass
  aura-becomes-attached-by-entering-or-moving/entering:
    2026-04: pass
  aura-becomes-attached-by-entering-or-moving/moving:
    2026-04: pass
  aura-colour-earns-a-bonus:
    2026-04: pass
  aura-does-not-phase-in-before-its-creature:
    2026-04: pass
  aura-enters-attached:
    2026-04: pass
  aura-falls-off-a-returned-creature:
    2026-04: pass
  aura-falls-off-out-of-range/range-1:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's graveyard is nothing"
      reason: "XMage leaves an Aura on a creature that has moved out of its controller's range; it should go to the graveyard."
  aura-falls-off-out-of-range/range-2:
    2026-04: pass
  aura-falls-off-when-protection-starts-to-apply:
    2026-04: pass
  aura-goes-with-its-creature:
    2026-04: pass
  aura-on-a-departed-players-creature:
    2026-04: pass
  aura-on-an-illegal-permanent:
    2026-04: pass
  aura-phases-with-its-creature:
    2026-04: pass
  aura-put-onto-the-battlefield-needs-a-host/a-host:
    2026-04: pass
  aura-put-onto-the-battlefield-needs-a-host/no-host:
    2026-04: pass
  "aura-spell-checks-its-target/target gone":
    2026-04: pass
  "aura-spell-checks-its-target/target there":
    2026-04: pass
  aura-spell-targets-but-the-permanent-does-not:
    2026-04: pass
  aura-spell-targets-by-its-enchant-ability:
    2026-04: pass
  aura-stays-put-if-it-cannot-enchant/illegal:
    2026-04: pass
  aura-stays-put-if-it-cannot-enchant/legal:
    2026-04: pass
  aura-swap-needs-an-aura-that-fits:
    2026-04: pass
  aura-swap-needs-its-owner:
    2026-04: pass
  aura-swap-needs-the-aura-on-the-battlefield:
    2026-04: pass
  aura-that-cannot-move-stays/illegal:
    2026-04: pass
  aura-that-cannot-move-stays/legal:
    2026-04: pass
  aura-that-could-enchant-it:
    2026-04: pass
  aura-that-is-a-creature:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Pacifism is battlefield"
      reason: "XMage leaves an Aura that has become a creature on the battlefield; it should come off and go to the graveyard (303.4d)."
  aura-trigger-finds-the-aura:
    2026-04: pass
  aura-trigger-finds-the-dead-creature:
    2026-04: pass
  aura-turned-face-up-attaches-legally:
    2026-04:
      verdict: fail
      failure: "step 1: the engine accepted \"Alex picks White Knight\", which it must refuse"
      reason: "XMage lets a creature with protection from black be chosen for Gift of Doom as it turns face up; the choice must be a legal one (303.4k)."
  aura-with-nothing-legal-to-enchant/gone:
    2026-04: pass
  aura-with-nothing-legal-to-enchant/illegal:
    2026-04: pass
  aura-with-nothing-to-enchant-stays:
    2026-04: pass
  aurelia-second-attack-optional:
    2026-04: pass
  aurelia-untaps-nonattackers:
    2026-04: pass
  auriok-champion-life-is-optional/declined:
    2026-04: pass
  auriok-champion-life-is-optional/taken:
    2026-04: pass
  autochthon-wurm-convoke-is-payment:
    2026-04: pass
  aven-mindcensor-hides-the-rest:
    2026-04: pass
  awaken-animates-a-land/awakened:
    2026-04: pass
  awaken-animates-a-land/plain:
    2026-04: pass
  ayli-starting-life-in-commander:
    2026-04: pass
  azusa-and-exploration-add-up:
    2026-04: pass
  back-face-adds-to-colour-identity:
    2026-04: pass
  back-face-can-not-transform-into-a-sorcery:
    2026-04: pass
  back-face-has-the-fronts-mana-value/clone:
    2026-04: pass
  "back-face-has-the-fronts-mana-value/double-faced copy":
    2026-04:
      verdict: fail
      failure: "step 3: mana_value of Delver of Secrets is 1"
      reason: "In XMage a transformed permanent that copies another back face keeps its own front's mana value; it should be 0 (202.3b)."
  back-face-has-the-fronts-mana-value/transformed:
    2026-04: pass
  back-face-is-named-by-its-own-characteristics:
    2026-04:
      verdict: fail
      failure: "step 2: the engine accepted \"Alex names Akoum Teeth\", which it must refuse"
      reason: "XMage takes the name of a land face for a nonland card name; each face should be judged by itself (201.4d)."
  background-needs-its-chooser:
    2026-04: pass
  backup-lends-the-abilities-below/another:
    2026-04: pass
  backup-lends-the-abilities-below/itself:
    2026-04: pass
  backup-on-itself-adds-no-second-ability:
    2026-04: pass
  badlands-types-in-every-zone:
    2026-04: pass
  baird-need-not-pay-to-attack/paid:
    2026-04: pass
  baird-need-not-pay-to-attack/unpaid:
    2026-04: pass
  ban-on-activating-does-not-stop-triggers:
    2026-04: pass
  ban-on-activating-names-its-sources:
    2026-04: pass
  banding-blocker-divides-the-damage:
    2026-04: pass
  bar-on-entering-stops-only-what-it-names:
    2026-04: pass
  bargain-sacrifices-for-more/bargained:
    2026-04: pass
  bargain-sacrifices-for-more/plain:
    2026-04: pass
  base-power-and-toughness-must-both-match:
    2026-04: pass
  "base-power-leaves-out-bonuses/with a counter":
    2026-04: pass
  base-power-leaves-out-bonuses/without:
    2026-04: pass
  base-power-of-zero-is-zero:
    2026-04: pass
  base-size-ignores-counters:
    2026-04: pass
  base-size-is-set-under-modifiers:
    2026-04: pass
  basic-land-types-make-their-colors:
    2026-04: pass
  basic-land-without-a-land-type:
    2026-04: pass
  battle-card-is-a-permanent-card:
    2026-04: pass
  battle-cry-pumps-other-attackers:
    2026-04: pass
  battle-enters-with-defense-and-loses-it-to-damage:
    2026-04: pass
  battle-enters-with-its-printed-defense:
    2026-04: pass
  battle-gets-a-new-protector:
    2026-04:
      verdict: fail
      failure: "step 3: protector of Invasion of Innistrad is Bianca"
      reason: "XMage keeps a player who has left as a Siege's protector; another opponent should be chosen (704.5w)."
  battle-is-cast-in-its-controllers-main-phase/in-combat:
    2026-04: pass
  battle-is-cast-in-its-controllers-main-phase/in-response:
    2026-04: pass
  battle-is-cast-in-its-controllers-main-phase/main-phase:
    2026-04: pass
  battle-is-cast-in-its-controllers-main-phase/opponents-turn:
    2026-04: pass
  "battle-is-protected-by-its-protector-alone/an opponent protects it":
    2026-04: pass
  "battle-is-protected-by-its-protector-alone/you protect it":
    2026-04: pass
  battle-spell-resolves-onto-the-battlefield:
    2026-04: pass
  battle-with-no-defense-goes:
    2026-04: pass
  battle-with-no-possible-protector-is-buried:
    2026-04:
      verdict: fail
      failure: "step 4: zone of Invasion of Dominaria is battlefield"
      reason: "XMage keeps a battle whose protector has left; with nobody to protect it, it should go to the graveyard (704.5w)."
  battle-without-defense-goes-to-the-graveyard:
    2026-04: pass
  battlefield-medic-x-fixed-on-resolution:
    2026-04: pass
  bears-cannot-block-an-angel:
    2026-04: pass
  beast-within-indestructible-still-gets-beast:
    2026-04: pass
  beastmaster-ascension-once-per-attacker:
    2026-04: pass
  becomes-blocked-by-a-creature-triggers-for-each:
    2026-04: pass
  becomes-blocked-triggers-once:
    2026-04: pass
  becomes-crewed-on-resolution:
    2026-04: pass
  becoming-an-artifact-creature-keeps-types:
    2026-04: pass
  becoming-blocked-keeps-real-blockers:
    2026-04: pass
  before-a-skipped-damage-step/after:
    2026-04: pass
  before-a-skipped-damage-step/before:
    2026-04: pass
  "before-attackers-is-over-in-the-second-main-phase/first main phase":
    2026-04: pass
  "before-attackers-is-over-in-the-second-main-phase/second main phase":
    2026-04: pass
  before-combat-damage-means-the-first-combat/first-combat:
    2026-04: pass
  before-combat-damage-means-the-first-combat/second-combat:
    2026-04: pass
  "behold-reveals-or-chooses/in hand":
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Choose a Dragon you control or reveal one from your hand?\""
  "behold-reveals-or-chooses/on the battlefield":
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Choose a Dragon you control or reveal one from your hand?\""
  bestow-copy-is-an-aura:
    2026-04: pass
  bestow-earns-flash-for-auras:
    2026-04: pass
  bestow-is-no-creature-spell:
    2026-04:
      verdict: fail
      failure: "step 2: the engine refused \"Alex casts satyr using bestow, targeting Grizzly Bears\""
      reason: "In XMage a ban on creature spells stops a bestowed spell; it should be judged as an Aura (702.103d)."
  bestow-makes-an-aura:
    2026-04: pass
  bestow-not-by-creature-permission:
    2026-04: pass
  bestow-without-its-target:
    2026-04: pass
  bestowed-aura-becomes-a-creature:
    2026-04: pass
  bestowed-aura-phases-in-alone:
    2026-04: pass
  bestowed-card-keeps-its-flash:
    2026-04: pass
  bestowed-spell-outlives-its-target:
    2026-04: pass
  bladewings-thrall-opponents-dragon:
    2026-04: pass
  blazing-torch-source-and-targeter:
    2026-04: pass
  blessed-spirits-counter-comes-first:
    2026-04: pass
  blessing-spares-only-its-controllers-auras:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Pacifism is battlefield"
      reason: "XMage's Benevolent Blessing removes no Aura at all; an opponent's should go (702.16p)."
  blessing-spares-what-is-attached:
    2026-04: pass
  blight-shrinks-your-own-creature:
    2026-04: pass
  blitz-hastes-sacrifices-and-draws/blitzed:
    2026-04: pass
  blitz-hastes-sacrifices-and-draws/plain:
    2026-04: pass
  block-costs-are-totalled-and-paid/one:
    2026-04: pass
  block-costs-are-totalled-and-paid/two:
    2026-04: pass
  block-triggers-precede-priority:
    2026-04: pass
  blocked-by-no-more-than-one:
    2026-04: pass
  blocked-triggers-and-range/blocker-in-range:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Watchful Brand"
  blocked-triggers-and-range/blocker-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Watchful Brand"
  blocker-blocks-until-combat-ends:
    2026-04: pass
  blocker-changes-colour-too-late/after:
    2026-04: pass
  blocker-changes-colour-too-late/before:
    2026-04: pass
  blocker-damages-only-what-it-blocks/attacker-gone:
    2026-04: pass
  blocker-damages-only-what-it-blocks/attacker-stays:
    2026-04: pass
  blocker-divides-damage-among-attackers:
    2026-04: pass
  blocker-has-a-capacity/any:
    2026-04: pass
  blocker-has-a-capacity/one:
    2026-04: pass
  blocker-has-a-capacity/two:
    2026-04: pass
  blocker-hits-the-attacker-that-is-left:
    2026-04:
      verdict: fail
      failure: "step 6: damage of Hill Giant is 0"
      reason: "In XMage a blocker of two attackers deals nothing once one has left; the other should take it (510.1d)."
  blocker-of-a-planeswalkers-attacker:
    2026-04: pass
  blocker-sacrificed-for-the-toll-never-blocks:
    2026-04: pass
  blocker-that-stops-being-a-creature:
    2026-04: pass
  blocker-that-stops-being-a-creature-leaves-combat:
    2026-04: pass
  blocking-this-creature-is-not-blocking-another:
    2026-04: pass
  blocks-a-creature-triggers-for-the-attacker:
    2026-04: pass
  blocks-two-or-more-triggers-on-two/one:
    2026-04: pass
  blocks-two-or-more-triggers-on-two/two:
    2026-04: pass
  "blocks-two-or-more/another blocks two":
    2026-04: pass
  blocks-two-or-more/two:
    2026-04: pass
  blood-moon-entering-land:
    2026-04:
      verdict: fail
      failure: "step 2: tapped of Secluded Steppe is true"
      reason: "XMage has Secluded Steppe enter tapped under Blood Moon; it should enter untapped, having no such ability there."
  blood-moon-leaves-card-types:
    2026-04: pass
  blood-moon-leaves-granted-abilities:
    2026-04: pass
  blood-moon-removes-an-older-urborg:
    2026-04: pass
  blood-moon-removes-printed-abilities/after-it-resolves:
    2026-04: pass
  blood-moon-removes-printed-abilities/in-response:
    2026-04: pass
  blood-moon-replaces-land-types:
    2026-04: pass
  blood-token:
    2026-04: pass
  bloodrage-brawler-empty-hand:
    2026-04: pass
  bloodthirst-needs-damage-to-an-opponent/opponent:
    2026-04: pass
  bloodthirst-needs-damage-to-an-opponent/self:
    2026-04: pass
  bloodthirst-x-adds-up-the-damage:
    2026-04: pass
  "boast-once-after-attacking/another attacks":
    2026-04: pass
  "boast-once-after-attacking/it attacks":
    2026-04: pass
  bolster-goes-to-the-least-toughness:
    2026-04: pass
  bolster-with-no-creature:
    2026-04: pass
  boneknitter-regenerates-itself:
    2026-04: pass
  bonus-applies-after-a-later-setting:
    2026-04: pass
  bonus-ends-under-the-switch:
    2026-04: pass
  bonus-waits-for-the-vehicle:
    2026-04: pass
  borrowed-abilities-wait-for-a-later-grant:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex activates marvin, targeting Grizzly Bears\""
      reason: "XMage does not give Marvin an ability that a younger Aura grants; Marvin's effect depends on the Aura's and should wait for it (613.8a)."
  borrowed-creature-has-nobody-to-return-to:
    2026-04:
      verdict: fail
      failure: "step 9: zone of Serra Angel is battlefield"
      reason: "When Act of Treason ends, XMage leaves the creature on the battlefield under a departed player; it should be exiled."
  borrowed-creature-untaps-though-exerted:
    2026-04: pass
  borrowed-hostility-same-or-different-targets/different:
    2026-04: pass
  borrowed-hostility-same-or-different-targets/same:
    2026-04: pass
  borrowed-phased-out-permanent-is-exiled:
    2026-04:
      verdict: fail
      failure: "step 4: zone of Grizzly Bears is battlefield"
      reason: "XMage leaves a phased-out permanent under a player who has left; it should be exiled (800.4a)."
  borrowed-spell-is-exiled:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Grizzly Bears is gone; owner of Grizzly Bears is none: it is gone"
      reason: "XMage takes a departed player's spell off the stack and leaves its card in no zone; a card that another player owns should be exiled."
  both-halves-of-an-emblems-ability-work:
    2026-04: pass
  both-teammates-attack-together:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  bottom-of-a-graveyard-is-the-oldest-card:
    2026-04: pass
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
  brief-control-leaves-control-of-the-next-turn:
    2026-04: pass
  burn-at-a-player-with-a-planeswalker:
    2026-04: pass
  burn-targets-a-planeswalker:
    2026-04: pass
  burning-wish-not-from-phased-out:
    2026-04: pass
  bushido-twice:
    2026-04: pass
  bushido-when-blocked-or-blocking/blocked:
    2026-04: pass
  bushido-when-blocked-or-blocking/unblocked:
    2026-04: pass
  buyback-returns-on-resolution/countered:
    2026-04: pass
  "buyback-returns-on-resolution/not paid":
    2026-04: pass
  buyback-returns-on-resolution/paid:
    2026-04: pass
  cannot-attack-you-spares-planeswalkers:
    2026-04: pass
  cannot-be-regenerated-this-turn:
    2026-04: pass
  cannot-be-sacrificed:
    2026-04: pass
  cannot-crew:
    2026-04: pass
  cannot-lose-stops-an-effect/protected:
    2026-04: pass
  cannot-lose-stops-an-effect/unprotected:
    2026-04: pass
  cannot-must-come-first/after:
    2026-04: pass
  cannot-must-come-first/before:
    2026-04: pass
  cannot-phase-out:
    2026-04: pass
  cannot-regenerate-ignores-the-shield:
    2026-04: pass
  cannot-win-stops-an-effect/gone:
    2026-04: pass
  cannot-win-stops-an-effect/kept:
    2026-04: pass
  cant-be-countered-works-on-the-stack:
    2026-04: pass
  cant-beats-may/allowed:
    2026-04: pass
  cant-beats-may/forbidden:
    2026-04: pass
  cant-block-comes-too-late:
    2026-04: pass
  cant-have-beats-a-later-gain:
    2026-04: pass
  cant-pay-life-when-life-cant-be-lost:
    2026-04: pass
  card-can-not-amplify-itself:
    2026-04: pass
  card-exiled-face-down-is-hidden:
    2026-04: pass
  card-for-departed-player-stays-put/bianca-leaves:
    2026-04: pass
  card-for-departed-player-stays-put/bianca-stays:
    2026-04: pass
  card-found-and-exiled-face-down-is-known-to-the-searcher:
    2026-04: pass
  card-from-outside-stays-in-the-game:
    2026-04: pass
  card-in-graveyard-answers-to-its-owner:
    2026-04:
      verdict: fail
      failure: "step 4: keywords of Hill Giant is flying; keywords of Grizzly Bears is none"
      reason: "In XMage a stolen Wonder that has died serves its last controller; in the graveyard it should serve its owner (108.4a)."
  card-in-graveyard-has-no-controller:
    2026-04: pass
  card-is-cast-converted:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Blaster, Combat DJ"
  card-is-exiled-with-counters-on-it:
    2026-04: pass
  card-looked-at-and-exiled-face-down-stays-known:
    2026-04: pass
  card-made-foretold-waits-a-turn:
    2026-04:
      verdict: fail
      failure: "step 4: visible_to of Hill Giant is none"
      reason: "XMage does not let the owner look at a card that Ethereal Valkyrie has made foretold; they may (702.143d)."
  card-outside-the-game-keeps-its-defining-ability:
    2026-04: pass
  card-put-in-attacking-attacks-whom-its-controller-chooses:
    2026-04: pass
  card-put-in-attacking-that-opponent-has-no-choice:
    2026-04: pass
  card-revealed-as-a-cost-shows-until-the-spell-leaves:
    2026-04:
      verdict: fail
      failure: "step 2: visible_to of Llanowar Elves is Alex"
      reason: "XMage shows a card that is revealed as a cost only once; it should stay revealed until the spell leaves the stack (701.20a)."
  card-revealed-as-a-cost-stays-revealed-through-responses:
    2026-04:
      verdict: fail
      failure: "step 4: visible_to of Shivan Dragon is Alex"
      reason: "XMage shows a card that is revealed as a cost only once; it should stay revealed until the spell leaves the stack (701.20a)."
  "card-text-overrides-only-its-own-rule/timing still applies":
    2026-04: pass
  "card-text-overrides-only-its-own-rule/two lands only":
    2026-04: pass
  "card-that-has-left-exile-is-no-longer-exiled-with-it/cast from exile":
    2026-04:
      verdict: fail
      failure: "step 6: Alex's mana is U"
      reason: "XMage's Chrome Mox still makes mana after its card has left exile; it should make none (607.2a)."
  "card-that-has-left-exile-is-no-longer-exiled-with-it/still exiled":
    2026-04: pass
  card-that-returns-transformed-enters-as-its-back-face:
    2026-04: pass
  card-without-suspend-is-not-suspended:
    2026-04: pass
  cards-are-manifested-one-at-a-time:
    2026-04:
      verdict: fail
      failure: "step 3: counters of bess is 1 +1/+1"
      reason: "XMage manifests two cards of a library at once; they should enter one at a time (701.40e)."
  cards-exiled-to-cast-it-stay-linked:
    2026-04: pass
  cards-go-back-in-the-chosen-order:
    2026-04: pass
  cards-go-to-their-owners-zones/graveyard:
    2026-04: pass
  cards-go-to-their-owners-zones/hand:
    2026-04: pass
  cards-go-to-their-owners-zones/library:
    2026-04: pass
  cards-have-their-supertypes:
    2026-04: pass
  cards-in-a-public-zone-cannot-be-missed:
    2026-04: pass
  cards-outside-the-game-are-unaffected:
    2026-04: pass
  carnival-of-souls-not-optional:
    2026-04: pass
  cascade-does-not-play-a-land-face:
    2026-04: pass
  cascade-finds-a-cheaper-spell/cast:
    2026-04: pass
  cascade-finds-a-cheaper-spell/declined:
    2026-04: pass
  cascade-judges-the-spell-that-is-cast:
    2026-04: pass
  cascade-passes-over-several-cards:
    2026-04: pass
  cascade-twice:
    2026-04: pass
  cascading-is-not-discovering:
    2026-04: pass
  case-is-solved-at-the-end-step/solved:
    2026-04: pass
  case-is-solved-at-the-end-step/unsolved:
    2026-04: pass
  case-is-solved-only-in-your-end-step:
    2026-04: pass
  cast-copy-of-a-card-is-a-spell:
    2026-04: pass
  cast-spell-goes-on-top-of-the-stack:
    2026-04: pass
  cast-transformed-has-the-back-face:
    2026-04: pass
  cast-trigger-goes-above-the-spell:
    2026-04: pass
  cast-when-a-sorcery-could-not-be/in-combat:
    2026-04: pass
  cast-when-a-sorcery-could-not-be/in-response:
    2026-04: pass
  cast-when-a-sorcery-could-not-be/main-phase:
    2026-04: pass
  caster-cannot-choose-an-opponents-mode:
    2026-04: pass
  caster-controls-anothers-card:
    2026-04: pass
  caster-controls-the-spell:
    2026-04: pass
  caster-keeps-priority/ability:
    2026-04: pass
  caster-keeps-priority/spell:
    2026-04: pass
  "caster-orders-actions-that-cannot-be-simultaneous/creature first":
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex chooses the order Craw Wurm, then Bianca\""
      reason: "XMage does not ask in which order Soulfire Eruption deals with a player and their creature; the caster should choose as it resolves (608.2f)."
  "caster-orders-actions-that-cannot-be-simultaneous/player first":
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex chooses the order Bianca, then Craw Wurm\""
      reason: "XMage does not ask in which order Soulfire Eruption deals with a player and their creature; the caster should choose as it resolves (608.2f)."
  caster-picks-the-opponent-who-chooses:
    2026-04: pass
  casting-a-spell-during-resolution-means-one:
    2026-04: pass
  casting-from-a-graveyard-needs-permission:
    2026-04: pass
  casting-moves-and-pays:
    2026-04: pass
  casualty-sacrifices-for-a-copy/paid:
    2026-04: pass
  casualty-sacrifices-for-a-copy/unpaid:
    2026-04: pass
  chain-of-control-sees-the-search:
    2026-04:
      verdict: fail
      failure: "step 5: visible_to of Forest is Alex"
      reason: "XMage shows a searched library only to the player who decides; the controlled players should see it too (723.4)."
  chainers-torment-two-headed-giant:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  chalice-of-the-void-counters-checked-at-cast:
    2026-04: pass
  champion-exiles-or-is-sacrificed/championed:
    2026-04: pass
  champion-exiles-or-is-sacrificed/declined:
    2026-04: pass
  champion-returns-its-own-card:
    2026-04: pass
  championed-is-exiled-by-champion-alone:
    2026-04: pass
  change-a-target-changes-only-one:
    2026-04: pass
  change-the-target-to-another-legal-one:
    2026-04: pass
  change-to-a-spell-keeps-its-duration:
    2026-04:
      verdict: fail
      failure: "step 8: colors of Grizzly Bears is red"
      reason: "XMage writes a creature spell's changed colour into the permanent for good; it should wear off at end of turn."
  changed-ability-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  changed-characteristic-is-copiable:
    2026-04: pass
  changed-spell-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  changed-target-is-judged-for-the-spells-new-controller:
    2026-04: pass
  "changed-target-is-no-crime/as cast":
    2026-04: pass
  changed-target-is-no-crime/changed:
    2026-04: pass
  changed-target-of-a-spell-triggers:
    2026-04: pass
  changeling-given-one-type:
    2026-04: pass
  changeling-is-every-type-everywhere:
    2026-04: pass
  changing-the-target-keeps-the-mode:
    2026-04: pass
  chaos-warp-land-is-a-permanent-card:
    2026-04: pass
  chaos-warp-token-is-not-the-top-card:
    2026-04: pass
  chapter-counts-only-its-own-saga:
    2026-04: pass
  chapter-symbols-trigger-on-their-counter:
    2026-04: pass
  choice-is-made-before-entering:
    2026-04: pass
  choice-outlasts-a-temporary-copy-effect:
    2026-04: pass
  choking-tethers-cycles-without-creatures:
    2026-04: pass
  choking-tethers-draws-if-trigger-fails:
    2026-04: pass
  choose-a-player-in-range:
    2026-04: pass
  chooser-is-found-from-the-casters-seat:
    2026-04:
      verdict: fail
      failure: "step 4: the engine does not allow \"Carissa picks Serra Angel\""
      reason: "XMage offers opponents who have left to make the choice; the nearest opponent on the left should make it (801.5c)."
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
  choosing-a-party:
    2026-04: pass
  choosing-a-ring-bearer-triggers:
    2026-04: pass
  chosen-colour-belongs-to-its-object:
    2026-04: pass
  chosen-form-is-copiable:
    2026-04:
      verdict: fail
      failure: "step 6: the number of objects on the battlefield (each is named Primal Clay, has keywords flying and has power 3) is 0"
      reason: "In XMage a copy of a flying Primal Clay loses flying when it is made a 3/3; the first choice is a copiable value (707.2)."
  chosen-name-must-be-a-card:
    2026-04: pass
  chosen-name-must-fit-the-printed-card:
    2026-04: pass
  chosen-number-keeps-to-its-bounds:
    2026-04: pass
  chosen-party-has-one-creature-in-each-role:
    2026-04: pass
  chosen-permanent-combat-or-ability/ability:
    2026-04: pass
  chosen-permanent-combat-or-ability/combat:
    2026-04: pass
  chosen-source-is-a-spell:
    2026-04: pass
  chosen-source-must-have-the-stated-quality:
    2026-04: pass
  chosen-source-was-sacrificed:
    2026-04: pass
  chosen-spell-becomes-a-permanent:
    2026-04: pass
  chosen-subtype-is-one-of-the-right-kind:
    2026-04: pass
  chromeshell-crab-exchange-needs-both:
    2026-04: pass
  "cipher-ends-when-the-card-leaves-exile/left exile":
    2026-04:
      verdict: fail
      failure: "step 7: the stack is 1"
      reason: "In XMage a creature keeps cipher's trigger after the encoded card has left exile; it should lose it (702.99c)."
  "cipher-ends-when-the-card-leaves-exile/still encoded":
    2026-04: pass
  cipher-needs-a-creature:
    2026-04: pass
  "cipher-recasts-on-combat-damage/another creature hits":
    2026-04: pass
  cipher-recasts-on-combat-damage/declined:
    2026-04: pass
  cipher-recasts-on-combat-damage/encoded:
    2026-04: pass
  circling-vultures-discards-itself:
    2026-04: pass
  city-in-a-bottle-goes-by-name:
    2026-04: pass
  clash-is-won-by-the-higher-card:
    2026-04: pass
  "class-abilities-come-with-the-level/level 1":
    2026-04: pass
  "class-abilities-come-with-the-level/level 2":
    2026-04: pass
  class-level-is-not-copied:
    2026-04: pass
  "class-levels-go-in-order/in combat":
    2026-04: pass
  "class-levels-go-in-order/in order":
    2026-04: pass
  cleanup-discard-is-a-discard:
    2026-04: pass
  cleanup-discards-to-hand-size:
    2026-04: pass
  cleanup-trigger-gives-priority:
    2026-04: pass
  cleave-removes-the-bracketed-words:
    2026-04: pass
  clever-impersonator-copies-a-copy:
    2026-04: pass
  clever-impersonator-copies-a-token:
    2026-04: pass
  clever-impersonator-legend-rule:
    2026-04: pass
  cloak-has-ward:
    2026-04: pass
  clone-chooses-in-range:
    2026-04: pass
  clone-copies-a-clone:
    2026-04: pass
  clone-may-copy-nothing:
    2026-04: pass
  clue-token:
    2026-04: pass
  coat-of-arms-counts-in-range:
    2026-04: pass
  coins-flipped-together-all-come-up-heads:
    2026-04: pass
  "collateral-damage-no-damage-and-sacrifice/after damage":
    2026-04: pass
  "collateral-damage-no-damage-and-sacrifice/before damage":
    2026-04: pass
  collecting-evidence-satisfies-if-you-do:
    2026-04: pass
  color-choice-is-one-of-five:
    2026-04: pass
  color-indicator-gives-color:
    2026-04: pass
  color-that-was-never-chosen-changes-nothing:
    2026-04: pass
  colored-cost-needs-its-color:
    2026-04: pass
  colored-reduction-lowers-generic-mana:
    2026-04: pass
  colored-reduction-spills-into-generic:
    2026-04: pass
  colorless-means-no-color:
    2026-04: pass
  colorless-symbol-needs-colorless-mana:
    2026-04: pass
  colors-come-from-the-mana-cost:
    2026-04: pass
  colour-added-or-replaced:
    2026-04: pass
  colour-applies-before-ability-removal:
    2026-04: pass
  colour-change-survives-resolution:
    2026-04: pass
  colour-identity-is-fixed-before-the-game:
    2026-04: pass
  coloured-cost-increase:
    2026-04: pass
  coloured-reduction-leaves-generic:
    2026-04: pass
  coloured-reduction-may-spare-the-hybrid-symbol:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Returned Pastcaller\""
      reason: "XMage won't cast a spell with a white and a hybrid symbol for red alone, under a reduction of one white; the hybrid half is the caster's choice (601.2b, 118.7)."
  "colours-spent-leave-out-colourless/one colour":
    2026-04: pass
  "colours-spent-leave-out-colourless/two colours":
    2026-04: pass
  combat-added-in-the-first-main-phase-comes-before-the-usual-one:
    2026-04: pass
  combat-damage-equals-current-power:
    2026-04: pass
  combat-damage-equals-power:
    2026-04: pass
  combat-damage-is-assigned-then-dealt-at-once:
    2026-04: pass
  combat-damage-is-simultaneous:
    2026-04: pass
  combat-damage-takes-the-crown/ability:
    2026-04: pass
  combat-damage-takes-the-crown/combat:
    2026-04: pass
  combat-damage-with-lifelink-gains-life:
    2026-04: pass
  combat-steps-come-in-order:
    2026-04: pass
  commanded-player-convokes:
    2026-04: pass
  commanded-player-plays-a-land:
    2026-04: pass
  commander-damage-is-counted-for-each-commander:
    2026-04: pass
  commander-deck-has-exactly-a-hundred-cards:
    2026-04: pass
  commander-deck-is-singleton:
    2026-04: pass
  commander-dies-before-it-goes-home/left:
    2026-04: pass
  commander-dies-before-it-goes-home/moved:
    2026-04: pass
  commander-from-hand-pays-no-tax:
    2026-04: pass
  commander-game-starts-at-forty:
    2026-04: pass
  commander-game-starts-at-forty-life:
    2026-04: pass
  commander-games-allow-attacks-on-anyone:
    2026-04: pass
  commander-is-an-attribute-of-the-card/copied:
    2026-04: pass
  commander-is-an-attribute-of-the-card/copying:
    2026-04: pass
  commander-is-an-attribute-of-the-card/face-down:
    2026-04: pass
  commander-is-cast-from-the-command-zone/opponent:
    2026-04: pass
  commander-is-cast-from-the-command-zone/owner:
    2026-04: pass
  "commander-is-not-cast-from-the-graveyard/command zone":
    2026-04: pass
  "commander-is-not-cast-from-the-graveyard/left in the graveyard":
    2026-04: pass
  commander-is-taken-out-of-the-deck:
    2026-04: pass
  commander-may-go-home-in-place-of-being-drawn:
    2026-04: pass
  commander-may-skip-hand-and-library/hand:
    2026-04: pass
  commander-may-skip-hand-and-library/hand-replaced:
    2026-04: pass
  commander-may-skip-hand-and-library/library-replaced:
    2026-04: pass
  commander-may-stay-where-it-went/graveyard:
    2026-04: pass
  commander-may-stay-where-it-went/hand:
    2026-04: pass
  commander-must-be-a-legendary-creature:
    2026-04: pass
  commander-ninjutsu:
    2026-04: pass
  "commander-sent-home-was-not-returned/to the command zone":
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 38"
      reason: "XMage counts a commander that went to the command zone as returned to the hand; the replaced event should never have happened (614.6)."
  "commander-sent-home-was-not-returned/to the hand":
    2026-04: pass
  commander-tax-grows-by-two:
    2026-04: pass
  companion-needs-a-doctor:
    2026-04: pass
  compelling-deterrence-no-discard-without-target:
    2026-04: pass
  competing-graveyard-replacements/exile:
    2026-04: pass
  competing-graveyard-replacements/shuffle:
    2026-04: pass
  compleated-costs-loyalty/life:
    2026-04: pass
  compleated-costs-loyalty/mana:
    2026-04: pass
  conceding-does-not-wait-for-the-stack:
    2026-04: pass
  conceding-triggers-loses-the-game-abilities:
    2026-04:
      verdict: fail
      failure: "step 4: counters of Blood Tyrant is 0 +1/+1"
      reason: "XMage's Blood Tyrant does not trigger when a player concedes; any way of losing should trigger it (603.9)."
  concession-beats-platinum-angel:
    2026-04: pass
  conditional-bonus-is-not-a-defining-ability:
    2026-04: pass
  conditional-copy-exception-goes-by-what-is-copied/artifact:
    2026-04: pass
  conditional-copy-exception-goes-by-what-is-copied/creature:
    2026-04: pass
  conditional-exception-looks-at-the-copy:
    2026-04: pass
  congregation-at-dawn-order-is-hidden:
    2026-04: pass
  connive-after-leaving:
    2026-04: pass
  connive-completes-without-a-counter:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Iron Monger, Sadistic Tycoon"
  connive-rewards-a-nonland/land:
    2026-04: pass
  connive-rewards-a-nonland/nonland:
    2026-04: pass
  connive-several:
    2026-04: pass
  conspire-taps-two-for-a-copy/paid:
    2026-04: pass
  conspire-taps-two-for-a-copy/unpaid:
    2026-04: pass
  constructed-deck-allows-four-of-a-name:
    2026-04: pass
  constructed-deck-has-no-maximum:
    2026-04: pass
  constructed-deck-needs-sixty-cards:
    2026-04: pass
  consuming-aberration-mills-before-the-spell:
    2026-04: pass
  control-applies-before-bonuses:
    2026-04: pass
  control-change-removes-from-combat:
    2026-04: pass
  control-changing-replacement-goes-first:
    2026-04: pass
  control-covers-the-whole-turn:
    2026-04: pass
  control-effects-end-as-players-leave:
    2026-04: pass
  control-gained-mid-turn-waits:
    2026-04: pass
  control-is-lost-when-a-permanent-leaves:
    2026-04:
      verdict: fail
      failure: "step 5: zone of Grizzly Bears is exile"
      reason: "XMage's Gustha's Scepter leaves its card in exile when it is destroyed; that loses control of it, which should trigger (603.10d)."
  control-of-a-player-outlasts-a-bystander:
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
  controller-chooses-what-a-new-attacker-attacks:
    2026-04: pass
  controller-decides-on-the-pact/not-paid:
    2026-04: pass
  controller-decides-on-the-pact/paid:
    2026-04: pass
  controller-keeps-his-own-decisions:
    2026-04: pass
  "controller-orders-simultaneous-triggers/draw first":
    2026-04: pass
  "controller-orders-simultaneous-triggers/life first":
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
  controller-puts-on-the-counters-it-enters-with:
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
  controlling-a-commander-means-on-the-battlefield:
    2026-04: pass
  convoke-and-improvise-pay-together:
    2026-04: pass
  convoke-matches-colours:
    2026-04: pass
  "convoke-needs-an-untapped-creature-once/with convoke":
    2026-04: pass
  convoke-needs-an-untapped-creature-once/without:
    2026-04: pass
  convoke-pays-generic-and-its-own-colour:
    2026-04: pass
  convoke-pays-the-total-cost:
    2026-04: pass
  convoke-twice-pays-once:
    2026-04: pass
  convoked-means-tapped-for-it:
    2026-04: pass
  copiable-values-stop-after-layer-one:
    2026-04: pass
  copied-ability-with-no-choice-made:
    2026-04: pass
  copied-creature-spell-becomes-a-token:
    2026-04: pass
  copied-split-card-has-both-halves:
    2026-04: pass
  copied-void-maw-has-its-own-link/exiled-by-the-copy:
    2026-04: pass
  copied-void-maw-has-its-own-link/exiled-by-the-original:
    2026-04: pass
  copy-applies-before-older-effects:
    2026-04: pass
  copy-effect-leaves-other-waiting-triggers-alone:
    2026-04: pass
  copy-enters-with-the-counters-of-its-exception:
    2026-04: pass
  copy-enters-with-the-originals-replacements:
    2026-04: pass
  copy-for-each-creature-targets-that-creature:
    2026-04: pass
  copy-for-each-legal-target:
    2026-04: pass
  copy-for-each-needs-every-target-to-be-legal:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialogs for ordering copies"
  copy-has-colour-and-each-ability-once:
    2026-04: pass
  copy-has-the-spliced-text:
    2026-04: pass
  copy-ignores-later-changes-to-the-original:
    2026-04: pass
  copy-keeps-kicker:
    2026-04: pass
  copy-keeps-the-mode:
    2026-04: pass
  copy-makes-its-own-choice:
    2026-04: pass
  copy-of-a-back-face-cannot-transform:
    2026-04: pass
  copy-of-a-back-face-without-loyalty-dies:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Clever Impersonator is battlefield"
      reason: "XMage keeps a copy of a planeswalker's face that has no printed loyalty; it should enter with none, and die (306.5b)."
  copy-of-a-card-is-cast:
    2026-04: pass
  copy-of-a-copy-takes-its-exceptions:
    2026-04: pass
  copy-of-a-double-faced-spell:
    2026-04: pass
  copy-of-a-face-down-creature:
    2026-04: pass
  copy-of-a-face-down-demon:
    2026-04: pass
  copy-of-a-face-down-flip-card:
    2026-04: pass
  copy-of-a-permanent-spell-becomes-a-token:
    2026-04: pass
  copy-of-a-room-has-both-doors-locked:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't name the doors of a copy of a Room"
  copy-of-a-spell-is-a-spell:
    2026-04: pass
  copy-of-a-transformed-permanent-keeps-both-faces:
    2026-04: pass
  copy-of-an-adventure:
    2026-04: pass
  copy-of-an-animated-artifact:
    2026-04: pass
  copy-of-nothing-is-no-token:
    2026-04: pass
  copy-replacement-order:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Alex is asked which effect applies first"
      reason: "XMage lets the player apply \"enters tapped\" before Essence of the Wild; the copy effect must be applied first."
  copy-says-you-of-its-maker:
    2026-04: pass
  copy-takes-characteristics-not-status:
    2026-04: pass
  copy-takes-the-face-that-is-up:
    2026-04: pass
  copy-triggers-the-originals-enters-ability:
    2026-04: pass
  copy-with-a-named-target-takes-one-token:
    2026-04: pass
  copys-new-target-is-targeted-once:
    2026-04: pass
  corrosive-ooze-equipment-at-end-of-combat:
    2026-04: pass
  cost-increase-adds-to-the-total:
    2026-04: pass
  cost-increase-for-each:
    2026-04: pass
  cost-increase-is-not-part-of-x:
    2026-04: pass
  cost-is-not-an-effect-for-doubling:
    2026-04: pass
  cost-needs-a-creature-with-the-counter:
    2026-04: pass
  cost-of-an-opponent-gaining-life-needs-only-one:
    2026-04: pass
  cost-of-each-other-player-gaining-life-needs-them-all:
    2026-04: pass
  cost-reduced-to-nothing-is-zero:
    2026-04: pass
  cost-to-block-depends-on-the-attacker/large:
    2026-04: pass
  cost-to-block-depends-on-the-attacker/small:
    2026-04: pass
  cost-to-block-one-of-two-attackers:
    2026-04: pass
  cost-to-block-only-the-large/large:
    2026-04: pass
  cost-to-block-only-the-large/small:
    2026-04: pass
  could-produce-counts-a-triggered-ability:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex taps Exotic Orchard for R\""
      reason: "XMage leaves a land's triggered ability out of what it could produce; any ability should count (106.7)."
  "could-produce-follows-the-other-lands/orchards alone":
    2026-04: pass
  "could-produce-follows-the-other-lands/with a forest":
    2026-04: pass
  could-produce-goes-by-type/colourless:
    2026-04: pass
  could-produce-goes-by-type/green:
    2026-04: pass
  "counter-is-not-moved-onto-the-same-object/none to move":
    2026-04: pass
  "counter-is-not-moved-onto-the-same-object/onto another":
    2026-04: pass
  "counter-is-not-moved-onto-the-same-object/onto itself":
    2026-04: pass
  counter-is-not-moved-to-what-cannot-have-that-kind/barred:
    2026-04: pass
  "counter-is-not-moved-to-what-cannot-have-that-kind/not barred":
    2026-04: pass
  counter-put-as-a-cost-is-not-put-by-an-effect:
    2026-04:
      verdict: fail
      failure: "step 3: counters of Sting-Slinger is 2 -1/-1"
      reason: "XMage's Doubling Season doubles a counter that no effect puts on; that of a cost or a turn-based action should not be doubled (614.16)."
  countered-ability-goes-to-no-graveyard:
    2026-04: pass
  countered-ability-has-no-refund:
    2026-04: pass
  countered-adventure-is-not-exiled:
    2026-04: pass
  countered-commander-is-taxed:
    2026-04: pass
  countered-creature-spell-is-buried:
    2026-04: pass
  countered-spell-has-no-effect:
    2026-04: pass
  countered-spell-is-not-bought-back:
    2026-04: pass
  countered-spell-trigger-looks-back:
    2026-04: pass
  counters-are-last-known-on-death-by-damage:
    2026-04: pass
  counters-are-spread-only-onto-what-can-have-them:
    2026-04: pass
  counters-do-not-follow-a-zone-change:
    2026-04: pass
  counters-from-among-several:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialogs for counters from among several permanents"
  counters-from-two-effects-on-entering-add-up:
    2026-04: pass
  counters-in-place-of-damage:
    2026-04: pass
  counters-move-only-between-two/barred:
    2026-04:
      verdict: fail
      failure: "step 3: counters of Hill Giant is 0 +1/+1"
      reason: "XMage removes counters that can't be put on the other creature; none should move (122.5)."
  counters-move-only-between-two/can:
    2026-04: pass
  counters-of-one-name-are-alike:
    2026-04: pass
  counters-on-entering-go-by-the-entering-creature:
    2026-04: pass
  counters-over-a-limit-are-removed:
    2026-04: pass
  counting-mana-symbols-is-not-devotion:
    2026-04: pass
  "craft-exiles-materials-and-transforms/from the battlefield":
    2026-04: pass
  "craft-exiles-materials-and-transforms/from the graveyard":
    2026-04: pass
  "craft-exiles-materials-and-transforms/not as an instant":
    2026-04: pass
  craft-takes-as-many-as-it-says:
    2026-04: pass
  create-makes-the-described-tokens:
    2026-04: pass
  created-with-means-its-own-tokens:
    2026-04: pass
  creation-is-replaced-before-continuous-effects:
    2026-04:
      verdict: fail
      failure: "step 3: the number of Clue tokens on the battlefield (each is tapped) is 0"
      reason: "In XMage a Clue that will be a creature enters untapped under Authority of the Consuls; effects on entering should see it as a creature (701.7b)."
  creature-and-creature-card-differ:
    2026-04: pass
  creature-attacks-only-one-defender:
    2026-04: pass
  creature-can-be-prepared-again:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Blazing Firesinger"
  creature-cannot-be-attacked:
    2026-04: pass
  creature-enters-already-without-abilities:
    2026-04: pass
  creature-enters-with-its-bonus:
    2026-04: pass
  creature-has-no-loyalty-or-defense:
    2026-04: pass
  creature-is-cast-in-its-controllers-main-phase/in-combat:
    2026-04: pass
  creature-is-cast-in-its-controllers-main-phase/in-response:
    2026-04: pass
  creature-is-cast-in-its-controllers-main-phase/main-phase:
    2026-04: pass
  creature-is-cast-in-its-controllers-main-phase/opponents-turn:
    2026-04: pass
  creature-mana-pays-to-attack:
    2026-04: pass
  creature-named-by-a-waiting-shield-is-a-source:
    2026-04:
      verdict: fail
      failure: "step 6: the engine does not allow \"Bianca picks Alpha Myr\""
      reason: "XMage does not offer as a source a departed creature that a waiting shield refers to; it should (609.7a)."
  creature-spell-has-an-adventure:
    2026-04: pass
  creature-spell-resolves-onto-the-battlefield:
    2026-04: pass
  creature-that-a-trigger-refers-to-is-a-source:
    2026-04: pass
  creature-that-can-not-crew-may-saddle:
    2026-04: pass
  creature-that-cannot-crew-can-saddle:
    2026-04: pass
  creature-that-cannot-transform-is-left-as-it-is:
    2026-04: pass
  creature-that-is-gone-exploits-nothing/gone:
    2026-04:
      verdict: fail
      failure: "step 5: the number of Zombie tokens on the battlefield is 1"
      reason: "In XMage a creature that has died still exploits what is sacrificed; nothing exploits it (702.110b)."
  "creature-that-is-gone-exploits-nothing/still there":
    2026-04: pass
  creature-that-is-turned-up-was-able-to-be:
    2026-04: pass
  creature-that-left-is-not-paired:
    2026-04: pass
  creature-that-must-stay-down-cannot-be-turned-up:
    2026-04: pass
  creature-that-phases-in-can-attack:
    2026-04: pass
  creature-that-was-not-cast-was-not-kicked/kicked:
    2026-04: pass
  creature-that-was-not-cast-was-not-kicked/returned:
    2026-04: pass
  creature-with-no-value-is-zero:
    2026-04: pass
  "crew-cost-may-be-replaced/by a creature":
    2026-04: pass
  "crew-cost-may-be-replaced/by loyalty":
    2026-04: pass
  crew-needs-enough-power-among-those-chosen:
    2026-04: pass
  crew-needs-enough-power/crewed:
    2026-04: pass
  "crew-needs-enough-power/too weak":
    2026-04: pass
  crewed-vehicle-keeps-its-other-types:
    2026-04: pass
  crewing-triggers-the-crew:
    2026-04: pass
  crime-needs-an-opponents-target/own:
    2026-04: pass
  "crime-needs-an-opponents-target/own and theirs":
    2026-04: pass
  "crime-needs-an-opponents-target/their crime":
    2026-04: pass
  crime-targets-an-opponent/opponent:
    2026-04: pass
  "crime-targets-an-opponent/their creature":
    2026-04: pass
  "crime-targets-an-opponent/their graveyard":
    2026-04: pass
  crime-targets-an-opponent/yourself:
    2026-04: pass
  crown-passes-from-the-active-player:
    2026-04: pass
  crown-passes-when-the-monarch-leaves:
    2026-04: pass
  cumulative-upkeep-chooses-for-each-counter:
    2026-04: pass
  "cumulative-upkeep-grows/not paid":
    2026-04: pass
  cumulative-upkeep-grows/paid:
    2026-04: pass
  cumulative-upkeep-mixes-its-choices:
    2026-04: pass
  cumulative-upkeep-needs-different-creatures:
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
  cuombajj-witches-one-target-left:
    2026-04: pass
  curse-falls-off-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 6: Alex's graveyard is Donate"
      reason: "XMage leaves a Curse on a player outside its new controller's range; it should go to the graveyard."
  cursed-rack-keeps-its-player:
    2026-04: pass
  cursed-role-token:
    2026-04: pass
  cycle-or-discard-triggers-once:
    2026-04: pass
  cycling-discards-and-draws:
    2026-04: pass
  cycling-exists-on-the-battlefield:
    2026-04: pass
  cycling-trigger-needs-its-own-cycling/cycled:
    2026-04: pass
  cycling-trigger-needs-its-own-cycling/discarded:
    2026-04: pass
  cycling-trigger-targets-but-the-card-does-not:
    2026-04: pass
  cycling-triggers-the-card:
    2026-04: pass
  cycling-x-is-the-triggers-x:
    2026-04: pass
  damage-adds-up-to-toughness:
    2026-04: pass
  "damage-adds-up-until-cleanup/next turn":
    2026-04: pass
  "damage-adds-up-until-cleanup/same turn":
    2026-04: pass
  damage-and-bonuses-end-together:
    2026-04: pass
  damage-and-boost-end-together:
    2026-04: pass
  damage-and-death-triggers-go-on-together:
    2026-04: pass
  damage-and-pump-end-together:
    2026-04: pass
  damage-as-though-it-had-infect:
    2026-04: pass
  damage-as-though-unblocked-is-optional:
    2026-04:
      verdict: fail
      failure: "step 9: blocked of Thorn Elemental is false"
      reason: "XMage makes an attacker unblocked once it assigns damage as though it were; it should stay blocked (609.4)."
  damage-beyond-a-life-gaining-shield-is-dealt:
    2026-04: pass
  damage-by-toughness:
    2026-04: pass
  damage-dealt-means-that-sources-damage:
    2026-04: pass
  damage-does-not-itself-destroy/damage:
    2026-04: pass
  damage-does-not-itself-destroy/destruction:
    2026-04: pass
  damage-is-divided-freely-among-blockers/all-to-hunter:
    2026-04: pass
  damage-is-divided-freely-among-blockers/all-to-spawn:
    2026-04: pass
  damage-is-divided-freely-among-blockers/one-and-three:
    2026-04: pass
  damage-is-divided-freely-among-blockers/three-and-one:
    2026-04: pass
  damage-is-divided-freely-among-blockers/two-each:
    2026-04: pass
  damage-is-marked-and-toughness-stays:
    2026-04: pass
  damage-is-prevented-then-turned-into-results:
    2026-04: pass
  damage-lowers-life:
    2026-04: pass
  damage-of-one-source-is-unpreventable:
    2026-04: pass
  damage-reaches-creatures-planeswalkers-and-players/creature:
    2026-04: pass
  damage-reaches-creatures-planeswalkers-and-players/planeswalker:
    2026-04: pass
  damage-reaches-creatures-planeswalkers-and-players/player:
    2026-04: pass
  damage-removes-defense-counters:
    2026-04: pass
  damage-removes-loyalty-for-good:
    2026-04: pass
  damage-stays-on-a-phased-out-creature:
    2026-04: pass
  damage-takes-life-below-zero:
    2026-04: pass
  damage-takes-no-loyalty-or-defense-from-a-creature:
    2026-04: pass
  damage-that-follows-prevention-is-a-new-event:
    2026-04: pass
  damage-to-a-creature-chosen-on-resolution:
    2026-04: pass
  damage-to-each-player-hits-a-team-twice:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  damage-wears-off-while-phased-out:
    2026-04: pass
  damaged-player-orders-the-effects/double-first:
    2026-04: pass
  damaged-player-orders-the-effects/prevent-first:
    2026-04: pass
  "darksteel-citadel-is-played-as-a-land/first land":
    2026-04: pass
  "darksteel-citadel-is-played-as-a-land/second land":
    2026-04: pass
  darksteel-colossus-sacrifice-shuffles:
    2026-04: pass
  dash-hastes-and-returns/cast:
    2026-04: pass
  dash-hastes-and-returns/dashed:
    2026-04: pass
  dash-sets-up-its-return-on-entering:
    2026-04: pass
  "day-needs-two-spells/one each":
    2026-04: pass
  day-needs-two-spells/two:
    2026-04: pass
  day-turns-to-night-in-the-untap-step:
    2026-04: pass
  "day-turns-to-night/no spell":
    2026-04: pass
  "day-turns-to-night/one spell":
    2026-04: pass
  "day-turns-to-night/opposing spell":
    2026-04: pass
  daybound-catches-up-at-night:
    2026-04: pass
  daybound-does-not-transform-even-for-a-moment:
    2026-04: pass
  daybound-enters-transformed-at-night:
    2026-04: pass
  daybound-follows-only-the-day/Moonmist:
    2026-04: pass
  "daybound-follows-only-the-day/night and day":
    2026-04: pass
  daybound-front-face-is-never-seen-at-night:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex says yes\""
      reason: "In XMage a daybound creature that enters at night does not trigger as its larger face; it should enter transformed (702.145b)."
  daybound-makes-it-day:
    2026-04: pass
  dead-blocker-remembers-what-it-blocked:
    2026-04: pass
  dead-commander-may-go-home/left:
    2026-04: pass
  dead-commander-may-go-home/moved:
    2026-04: pass
  dead-creature-is-gone-before-priority:
    2026-04: pass
  dead-creature-still-convoked-the-spell:
    2026-04: pass
  dead-creatures-counters-are-put-on-another:
    2026-04: pass
  dead-ring-bearer-is-no-ring-bearer:
    2026-04: pass
  deadeye-navigator-pairs-again:
    2026-04: pass
  deadly-allure-needs-one-blocker:
    2026-04: pass
  death-in-the-cleanup-step-gives-priority:
    2026-04: pass
  death-trigger-belongs-to-last-controller:
    2026-04: pass
  death-watcher-looks-back:
    2026-04: pass
  deathtouch-damage-destroys/destroyed:
    2026-04: pass
  deathtouch-damage-destroys/regenerated:
    2026-04: pass
  deathtouch-destroys-a-larger-creature:
    2026-04: pass
  deathtouch-last-known:
    2026-04: pass
  deathtouch-on-a-spell:
    2026-04: pass
  deathtouch-one-is-lethal-for-trample:
    2026-04: pass
  deathtouch-trampler-owes-nothing-to-a-lethally-damaged-blocker:
    2026-04: pass
  decayed-attacks-once-and-never-blocks/attacking:
    2026-04: pass
  decayed-attacks-once-and-never-blocks/blocking:
    2026-04: pass
  deck-becomes-the-library:
    2026-04: pass
  deck-building-ability-works-before-the-game:
    2026-04: pass
  deck-stays-within-the-commanders-colours:
    2026-04: pass
  decks-are-shuffled-into-libraries:
    2026-04: pass
  declined-cascade-card-goes-to-the-bottom:
    2026-04: pass
  decree-of-justice-two-mana-per-angel:
    2026-04: pass
  defeated-siege-is-cast-transformed/cast:
    2026-04: pass
  defeated-siege-is-cast-transformed/declined:
    2026-04:
      verdict: fail
      failure: "step 5: zone of Invasion of Innistrad is graveyard"
      reason: "XMage makes a defeated Siege's whole trigger optional, so declining sends it to the graveyard; it should be exiled either way (310.11b)."
  "defender-cannot-attack/ability lost":
    2026-04: pass
  "defender-cannot-attack/with defender":
    2026-04: pass
  defenders-block-only-for-themselves:
    2026-04: pass
  defenders-token-enters-without-attacking:
    2026-04: pass
  defending-player-for-a-spell-is-the-nonactive-player:
    2026-04: pass
  defending-player-goes-by-each-attacker:
    2026-04: pass
  defending-player-is-one-player:
    2026-04: pass
  defending-player-is-worked-out-for-each-attacker:
    2026-04:
      verdict: fail
      failure: "step 4: power of Grizzly Bears is 5; power of Hill Giant is 6"
      reason: "XMage counts the lands of all defending players for each attacker; only those of the player whom it attacks should count (508.5a)."
  defending-player-of-a-planeswalker/gone:
    2026-04: pass
  defending-player-of-a-planeswalker/still-attacking:
    2026-04: pass
  defending-player-of-a-static-ability-is-the-one-attacked:
    2026-04: pass
  defined-x-is-worked-out-once:
    2026-04: pass
  defining-ability-applies-first-in-its-layer:
    2026-04: pass
  defining-ability-works-everywhere:
    2026-04: pass
  defining-ability-works-in-every-zone:
    2026-04: pass
  deicide-looks-at-the-exiled-card:
    2026-04: pass
  delayed-mana-trigger-skips-the-stack:
    2026-04: pass
  delayed-trigger-fires-only-once:
    2026-04: pass
  "delayed-trigger-follows-the-object/a new object":
    2026-04: pass
  "delayed-trigger-follows-the-object/no longer a creature":
    2026-04: pass
  delayed-trigger-for-this-turn-expires:
    2026-04: pass
  delayed-trigger-is-not-triggered-again:
    2026-04: pass
  "delayed-trigger-misses-an-earlier-departure/left after":
    2026-04: pass
  "delayed-trigger-misses-an-earlier-departure/left before":
    2026-04: pass
  delayed-trigger-waits-for-its-time:
    2026-04: pass
  delayed-trigger-waits-for-the-next-untapping:
    2026-04: pass
  delayed-trigger-with-a-duration-triggers-each-time:
    2026-04: pass
  delve-is-not-convoke:
    2026-04: pass
  delve-pays-a-cost-increase:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Gurmag Angler, paying with 1 Alex's Swamp, Alex's 1st Forest"
      reason: "XMage does not offer Gurmag Angler when delve would have to cover a tax; delve should apply to the total cost (702.66b)."
  delve-pays-generic-only:
    2026-04: pass
  delve-twice-pays-once:
    2026-04: pass
  demonstrate-copies-for-two/copied:
    2026-04: pass
  demonstrate-copies-for-two/declined:
    2026-04: pass
  demonstrate-copies-take-new-targets:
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
  departed-target-is-ignored/gone:
    2026-04:
      verdict: fail
      failure: "step 4: the engine accepted \"Bianca activates Fugitive Droid, targeting Shock\", which it must refuse"
      reason: "XMage lets Fugitive Droid target a spell whose creature has left the battlefield; that target should be ignored (115.9b)."
  "departed-target-is-ignored/still there":
    2026-04: pass
  dependency-is-worked-out-again-at-each-step:
    2026-04: pass
  dependency-loop-goes-by-timestamp:
    2026-04:
      verdict: fail
      failure: "step 3: subtypes of Grizzly Bears is Saproling and Forest"
      reason: "XMage applies Urborg before the effect that makes a creature a land; Urborg's depends on that one and should wait (613.8b)."
  descending-takes-a-permanent-card/instant:
    2026-04: pass
  "descending-takes-a-permanent-card/land card":
    2026-04: pass
  destroy-goes-to-the-owners-graveyard:
    2026-04: pass
  destroying-is-not-sacrificing:
    2026-04: pass
  destroying-triggers-and-sacrificing-does-not/destroyed:
    2026-04: pass
  destroying-triggers-and-sacrificing-does-not/sacrificed:
    2026-04: pass
  detain-lasts-until-the-missing-turn:
    2026-04: pass
  detain-lasts-until-your-next-turn/blocking:
    2026-04: pass
  detain-lasts-until-your-next-turn/later:
    2026-04: pass
  dethrone-needs-the-most-life/less:
    2026-04: pass
  "dethrone-needs-the-most-life/tied for most":
    2026-04: pass
  devoid-is-colourless:
    2026-04: pass
  devotion-counts-only-your-permanents:
    2026-04: pass
  devotion-counts-symbols:
    2026-04: pass
  devotion-is-raised-before-types-change:
    2026-04: pass
  devour-gives-counters-for-each:
    2026-04: pass
  devour-takes-the-named-quality:
    2026-04: pass
  devour-x-squares:
    2026-04: pass
  devoured-creatures-are-counted/none:
    2026-04: pass
  devoured-creatures-are-counted/two:
    2026-04: pass
  "dies-means-to-the-graveyard/bounced and discarded":
    2026-04: pass
  dies-means-to-the-graveyard/destroyed:
    2026-04: pass
  dies-trigger-removed-on-the-battlefield:
    2026-04: pass
  different-mana-values-is-not-different-names:
    2026-04: pass
  different-names-in-a-search:
    2026-04: pass
  discard-as-a-cost-is-not-caused-by-an-effect:
    2026-04: pass
  discard-cost-from-controlled-hand:
    2026-04: pass
  discard-cost-works-from-the-hand:
    2026-04: pass
  "discarded-unseen-has-no-type/to the graveyard":
    2026-04: pass
  "discarded-unseen-has-no-type/to the library":
    2026-04:
      verdict: fail
      failure: "step 3: counters of wizard is 1 +1/+1"
      reason: "XMage gives connive's counter for a card discarded unseen to the library; its types should be undefined (701.9c)."
  discarding-is-not-cycling:
    2026-04: pass
  "discarding-player-chooses/by default":
    2026-04: pass
  "discarding-player-chooses/caster chooses":
    2026-04: pass
  discover-casts-or-keeps/cast:
    2026-04: pass
  discover-casts-or-keeps/kept:
    2026-04: pass
  discover-puts-the-rest-on-the-bottom:
    2026-04: pass
  discover-that-finds-nothing:
    2026-04: pass
  discovered-card-is-the-last-one-exiled:
    2026-04: pass
  discovered-card-need-not-be-cast:
    2026-04: pass
  discovering-is-not-cascading:
    2026-04: pass
  disguise-cost-sets-x:
    2026-04: pass
  disguise-has-ward:
    2026-04: pass
  disguise-turns-up-without-entering:
    2026-04: pass
  disrupt-draws-either-way/paid:
    2026-04: pass
  disrupt-draws-either-way/unpaid:
    2026-04: pass
  dissipate-uncounterable-not-exiled:
    2026-04: pass
  distended-mindbender-x-is-zero-in-hand:
    2026-04: pass
  distributed-counters-are-put-by-the-caster:
    2026-04: pass
  disturb-casts-the-back-face:
    2026-04: pass
  dividing-trigger-may-have-no-targets:
    2026-04: pass
  "division-gives-each-target-at-least-one/a lost share does not move":
    2026-04: pass
  "division-gives-each-target-at-least-one/none for one target":
    2026-04: pass
  division-must-be-whole:
    2026-04: pass
  division-need-not-be-lethal-to-any-blocker:
    2026-04: pass
  do-this-only-once-each-turn/declined:
    2026-04: pass
  do-this-only-once-each-turn/used:
    2026-04: pass
  domineer-needs-both-types:
    2026-04: pass
  double-block-any-split:
    2026-04: pass
  double-faced-cannot-turn-face-down:
    2026-04: pass
  double-faced-card-has-no-adventure:
    2026-04: pass
  double-faced-card-shows-its-front-elsewhere:
    2026-04: pass
  double-faced-copy-transforms-underneath:
    2026-04: pass
  double-faced-spell-is-cast-front-up:
    2026-04: pass
  double-strike-gained-between-steps:
    2026-04: pass
  double-strike-hits-twice:
    2026-04: pass
  double-strike-lost-between-steps:
    2026-04: pass
  double-strike-twice-is-still-two-hits:
    2026-04: pass
  doubled-counters-are-put-by-the-abilitys-controller:
    2026-04: pass
  doubled-mana-is-unrestricted:
    2026-04: pass
  doubling-a-players-life-doubles-the-teams:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  doubling-counters:
    2026-04: pass
  doubling-damage:
    2026-04: pass
  doubling-damage-deals-twice-as-much:
    2026-04: pass
  doubling-each-creature-goes-by-its-own-size:
    2026-04: pass
  doubling-life-is-a-gain:
    2026-04: pass
  doubling-mana:
    2026-04: pass
  doubling-negative-power:
    2026-04: pass
  doubling-one-kind-of-counter-leaves-the-others:
    2026-04: pass
  doubling-power-is-a-fixed-bonus:
    2026-04: pass
  doubling-season-doubles-starting-loyalty:
    2026-04: pass
  doubling-season-enters-with-double:
    2026-04: pass
  dragonlords-servant-not-coloured-mana:
    2026-04: pass
  drain-power-moves-the-mana:
    2026-04: pass
  draw-comes-before-draw-step-triggers:
    2026-04: pass
  draw-comes-before-priority:
    2026-04: pass
  draw-limit-counts-each-player:
    2026-04: pass
  draw-limit-lets-the-first-draw-through:
    2026-04: pass
  draw-limit-stops-later-draws:
    2026-04: pass
  draw-reaches-only-its-range:
    2026-04: pass
  draw-replaced-with-an-empty-library:
    2026-04: pass
  draw-under-limited-range:
    2026-04: pass
  "drawback-is-an-ability/as printed":
    2026-04: pass
  "drawback-is-an-ability/without abilities":
    2026-04: pass
  "drawing-from-nothing-loses-the-game/exactly enough":
    2026-04: pass
  "drawing-from-nothing-loses-the-game/too few":
    2026-04: pass
  "drawing-past-the-last-card-loses/last card":
    2026-04: pass
  "drawing-past-the-last-card-loses/one too many":
    2026-04: pass
  drawing-the-game-is-not-losing-it:
    2026-04: pass
  drawing-the-last-card-is-safe:
    2026-04: pass
  drawing-two-is-two-draws:
    2026-04: pass
  dream-thief-does-not-count-itself:
    2026-04: pass
  dredge-needs-enough-cards:
    2026-04: pass
  dredge-replaces-a-draw/declined:
    2026-04: pass
  dredge-replaces-a-draw/dredged:
    2026-04: pass
  dredge-replaces-only-your-draws:
    2026-04: pass
  drop-of-honey-does-not-target:
    2026-04: pass
  dual-land-has-both-mana-abilities/forest:
    2026-04: pass
  dual-land-has-both-mana-abilities/plains:
    2026-04: pass
  dual-land-makes-the-colour-that-a-cost-needs:
    2026-04: pass
  "duration-over-before-it-starts/gone after":
    2026-04: pass
  "duration-over-before-it-starts/gone before":
    2026-04: pass
  during-combat-spell-fits-any-combat:
    2026-04: pass
  each-activation-has-its-own-x:
    2026-04: pass
  each-attacker-has-its-own-defender:
    2026-04: pass
  each-card-type-counts/artifact:
    2026-04: pass
  each-card-type-counts/creature:
    2026-04: pass
  each-creature-gets-its-own-shield:
    2026-04: pass
  each-creature-is-its-own-source:
    2026-04: pass
  each-door-has-its-own-trigger:
    2026-04: pass
  each-extra-turn-keeps-its-own-rider:
    2026-04: pass
  each-face-has-its-own-colour:
    2026-04: pass
  each-face-has-its-own-foretell-cost/adventure:
    2026-04: pass
  each-face-has-its-own-foretell-cost/creature:
    2026-04: pass
  each-fighter-fights:
    2026-04: pass
  each-kicker-has-its-own-trigger:
    2026-04: pass
  each-madness-card-triggers-once:
    2026-04: pass
  "each-mode-adds-its-cost/both modes":
    2026-04: pass
  "each-mode-adds-its-cost/one mode":
    2026-04: pass
  each-of-several-triggers-is-seen-to-trigger:
    2026-04: pass
  each-planeswalker-has-its-own-activation:
    2026-04: pass
  each-player-chooses-then-all-act:
    2026-04: pass
  each-player-controls-what-they-put-in:
    2026-04: pass
  each-player-draws-from-their-own-library:
    2026-04: pass
  each-player-means-each-in-range:
    2026-04: pass
  each-players-upkeep-triggers-for-each-teammate:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  each-replaced-draw-finishes-first:
    2026-04: pass
  each-source-deals-its-own-amount:
    2026-04: pass
  each-teammate-untaps-up-to-the-limit:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  each-upkeep-triggers-once-for-a-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  each-vote-remembers-its-voter:
    2026-04: pass
  each-word-is-a-creature-type:
    2026-04: pass
  each-word-is-a-subtype:
    2026-04: pass
  each-word-target-may-name-the-same-object:
    2026-04: pass
  each-word-target-may-take-the-same-object:
    2026-04: pass
  earthbent-land-comes-back:
    2026-04: pass
  earthbent-land-returns-from-exile:
    2026-04: pass
  echo-after-a-change-of-control:
    2026-04: pass
  echo-is-due-once-for-a-summoning-sick-creature:
    2026-04: pass
  "echo-is-due-once/not paid":
    2026-04: pass
  echo-is-due-once/paid:
    2026-04: pass
  effect-allows-one-more-loyalty-ability:
    2026-04: pass
  effect-cannot-turn-up-what-must-stay-down:
    2026-04: pass
  effect-does-as-much-as-it-can/discard:
    2026-04: pass
  effect-does-as-much-as-it-can/mill:
    2026-04: pass
  effect-fixes-the-flip:
    2026-04: pass
  effect-goes-on-after-its-ability-is-removed:
    2026-04:
      verdict: fail
      failure: "step 3: power of Humility is 4; toughness of Humility is 4; power of Serra Angel is 4; toughness of Serra Angel is 4"
      reason: "In XMage an animated Humility stops making creatures 1/1 once it has lost its ability; an effect that has begun should go on (613.6)."
  effect-keeps-its-set-in-later-layers:
    2026-04: pass
  effect-lets-a-player-look-at-face-down-creatures:
    2026-04: pass
  effect-lets-one-fitting-spell-be-cast:
    2026-04: pass
  effect-makes-a-player-lose:
    2026-04: pass
  effect-makes-the-game-a-draw:
    2026-04: pass
  effect-names-the-source-of-damage:
    2026-04: pass
  effect-on-one-permanent-misses-a-later-one:
    2026-04: pass
  effect-sets-the-entering-status:
    2026-04: pass
  effect-that-allowed-a-cast-finds-the-spell:
    2026-04: pass
  effect-unlocks-a-chosen-door:
    2026-04: pass
  effect-waits-for-what-widens-its-set:
    2026-04:
      verdict: fail
      failure: "step 3: types of Swamp is Land; power of Swamp is none; toughness of Swamp is none"
      reason: "XMage's Ambush Commander misses a land that a newer effect makes a Forest; it depends on that effect and should apply after it (613.8a)."
  effects-apply-to-permanents-by-default:
    2026-04: pass
  effects-do-not-reach-outside-the-game:
    2026-04: pass
  effects-do-not-use-the-stack:
    2026-04: pass
  effects-on-different-players-both-work:
    2026-04: pass
  effects-reach-only-the-battlefield:
    2026-04: pass
  eight-mulligans-in-multiplayer:
    2026-04: pass
  eighth-card-is-discarded:
    2026-04: pass
  either-of-two-partner-abilities-will-do:
    2026-04: pass
  elder-of-laurels-counts-on-resolution:
    2026-04: pass
  electrolyze-no-draw-without-targets:
    2026-04: pass
  elvish-aberration-forestcycling-is-an-ability:
    2026-04: pass
  "embalm-makes-a-white-zombie/end step":
    2026-04: pass
  "embalm-makes-a-white-zombie/main phase":
    2026-04: pass
  embalmed-token-is-white:
    2026-04: pass
  emblem-is-not-a-permanent:
    2026-04: pass
  emblem-outlasts-its-planeswalker:
    2026-04: pass
  emblem-stays-with-its-owner-in-other-turns:
    2026-04: pass
  emblem-works-from-the-command-zone:
    2026-04: pass
  emblems-and-tokens-do-not-join-a-restarted-game:
    2026-04: pass
  emerald-medallion-not-coloured-mana:
    2026-04: pass
  emerge-from-artifact-takes-an-artifact:
    2026-04: pass
  emerge-needs-a-creature-to-sacrifice:
    2026-04: pass
  emerge-reduces-only-generic-mana:
    2026-04: pass
  emerge-takes-off-the-mana-value/enough:
    2026-04: pass
  "emerge-takes-off-the-mana-value/too little":
    2026-04: pass
  emperor-always-has-range:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  emperor-cannot-attack-at-first/general-has-left:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  emperor-cannot-attack-at-first/generals-in-between:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  emperor-deploys-a-creature:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  emperor-generals-attack-their-neighbours:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  empty-hand-must-be-kept:
    2026-04: pass
  empty-library-is-not-on-the-list:
    2026-04: pass
  empty-stack-does-not-end-the-phase:
    2026-04: pass
  emrakul-controlled-player-concedes:
    2026-04: pass
  emrakul-no-illegal-choices:
    2026-04: pass
  emrakul-no-sideboard-access:
    2026-04:
      verdict: fail
      failure: "step 6: zone of Divination is hand; visible_to of Divination is Alex and Bianca"
      reason: "XMage lets the controlling player see and fetch a card from the controlled player's sideboard; it should stay hidden from them (723.4)."
  emrakul-waits-out-skipped-turn:
    2026-04: pass
  enchant-limits-the-target:
    2026-04: pass
  enchant-player-only:
    2026-04: pass
  enchantment-is-cast-in-its-controllers-main-phase/in-combat:
    2026-04: pass
  enchantment-is-cast-in-its-controllers-main-phase/in-response:
    2026-04: pass
  enchantment-is-cast-in-its-controllers-main-phase/main-phase:
    2026-04: pass
  enchantment-is-cast-in-its-controllers-main-phase/opponents-turn:
    2026-04: pass
  enchantment-spell-resolves-onto-the-battlefield:
    2026-04: pass
  "encore-sends-a-token-at-each-opponent/not as an instant":
    2026-04: pass
  "encore-sends-a-token-at-each-opponent/one opponent":
    2026-04: pass
  encore-tokens-split-up:
    2026-04: pass
  end-step-does-not-back-up:
    2026-04: pass
  end-step-pump-ends-this-turn:
    2026-04: pass
  ending-an-effect-takes-its-cost:
    2026-04: pass
  ending-combat-ends-until-end-of-combat-effects:
    2026-04:
      verdict: fail
      failure: "step 6: the step is begin-combat; types of Jade Statue is Artifact and Creature"
      reason: "XMage stays in the step in which Mandate of Peace resolved; the combat phase and its effects should end at once (724.2d)."
  ending-combat-goes-to-the-next-phase:
    2026-04:
      verdict: fail
      failure: "step 6: the step is attackers"
      reason: "XMage's Mandate of Peace stays in the declare attackers step; the game should skip to the next phase (724.2d)."
  ending-combat-skips-its-last-step:
    2026-04:
      verdict: fail
      failure: "step 6: the step is attackers"
      reason: "XMage's Mandate of Peace stays in the declare attackers step; the game should skip to the next phase (724.2d)."
  ending-the-turn-checks-state:
    2026-04:
      verdict: fail
      failure: "step 3: whose turn it is is Bianca; the step is upkeep; priority is Bianca; the stack is 0"
      reason: "XMage drops a trigger from the state-based actions that follow ending the turn; it should go on the stack in the cleanup step (724.1f)."
  ending-the-turn-checks-state-before-damage-wears-off:
    2026-04: pass
  ending-the-turn-drops-waiting-triggers:
    2026-04: pass
  ending-the-turn-exiles-the-stack:
    2026-04: pass
  ending-the-turn-removes-abilities-from-the-stack:
    2026-04: pass
  ending-the-turn-skips-the-end-step:
    2026-04: pass
  ending-the-turn-skips-to-cleanup:
    2026-04: pass
  endless-state-based-actions-draw:
    2026-04:
      verdict: fail
      failure: "step 3: game over is false; Alex's status is playing"
      reason: "XMage does not draw a game in which Lich's Mirror replaces the same loss for ever; it should (104.4b)."
  endless-state-based-actions-draw-only-within-range:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's status is playing"
      reason: "XMage plays on when Lich's Mirror would replace a loss again and again; that should be a draw for those in range (801.16)."
  endure-gives-counters-or-a-spirit/counters:
    2026-04: pass
  endure-gives-counters-or-a-spirit/gone:
    2026-04: pass
  endure-gives-counters-or-a-spirit/spirit:
    2026-04: pass
  enduring-zero-makes-no-spirit:
    2026-04: pass
  energy-written-as-a-number:
    2026-04: pass
  engines-start-at-speed-one:
    2026-04: pass
  enigma-drake-power-in-every-zone:
    2026-04: pass
  enlist-borrows-power:
    2026-04: pass
  entering-at-a-price/paid:
    2026-04: pass
  entering-at-a-price/unpaid:
    2026-04: pass
  entering-attacking-a-planeswalker-that-is-gone:
    2026-04: pass
  entering-attacking-ignores-restrictions:
    2026-04: pass
  entering-attacking-is-not-attacking-for-triggers:
    2026-04: pass
  "entering-blocker-makes-an-attacker-become-blocked-once/was blocked":
    2026-04: pass
  "entering-blocker-makes-an-attacker-become-blocked-once/was unblocked":
    2026-04:
      verdict: fail
      failure: "step 5: power of Deepwood Wolverine is 1"
      reason: "XMage does not trigger \"becomes blocked\" for a token that enters blocking an unblocked attacker; it should (509.3c)."
  entering-blocking-a-creature-that-is-gone:
    2026-04: pass
  entering-blocking-ignores-evasion:
    2026-04: pass
  entering-card-is-not-exiled-from-the-library:
    2026-04:
      verdict: fail
      failure: "step 2: Alex's exile is Breeding Pool and Forest; zone of Breeding Pool is exile"
      reason: "XMage exiles the entering Breeding Pool itself to pay for it; the cards under it should be exiled (614.13c)."
  entering-costs-must-be-payable-together:
    2026-04: pass
  entering-counts-changes-on-the-stack/bear:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  entering-counts-changes-on-the-stack/warrior:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  entering-counts-earlier-replacements:
    2026-04: pass
  entering-counts-its-own-static-abilities:
    2026-04:
      verdict: fail
      failure: "step 3: name of Rusted Relic is Rusted Relic; power of Rusted Relic is 5"
      reason: "XMage does not count Rusted Relic as a creature as it enters; its own ability makes it one, so Essence of the Wild should apply."
  entering-face-down-hides-enters-abilities:
    2026-04: pass
  entering-may-move-other-objects:
    2026-04:
      verdict: fail
      failure: "step 4: what Alex is offered is Sutured Ghoul, Runeclaw Bear, Hill Giant and Craw Wurm"
      reason: "XMage lets Sutured Ghoul exile itself and a card that enters with it; neither may be chosen (614.13a)."
  entering-permanent-ignores-existing-continuous-effects:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Alex is asked by Godless Shrine yes or no"
      reason: "XMage asks for Godless Shrine's 2 life under Blood Moon; it should enter untapped with no question."
  entering-tapped-does-not-use-the-stack:
    2026-04: pass
  entering-tapped-is-not-becoming-tapped:
    2026-04:
      verdict: fail
      failure: "step 2: the stack is 1"
      reason: "In XMage City of Brass triggers when Thalia has it enter tapped; that is not becoming tapped (603.2e)."
  entering-under-an-opponents-control:
    2026-04: pass
  entering-uses-the-spells-x:
    2026-04: pass
  entering-with-counters-is-putting-them-on:
    2026-04: pass
  entering-with-counters-leaves-it-entering-tapped:
    2026-04: pass
  enters-already-with-the-added-type:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 20"
      reason: "In XMage the card from Arbiter of the Ideal triggers no constellation; it should already be an enchantment as it enters (611.2e)."
  enters-as-a-copy:
    2026-04: pass
  enters-tapped:
    2026-04: pass
  enters-tapped-works-on-the-way-in:
    2026-04: pass
  enters-trigger-is-no-mana-ability:
    2026-04: pass
  enters-trigger-judges-range-afterwards:
    2026-04:
      verdict: fail
      failure: "step 3: Fay's life is 21"
      reason: "XMage triggers Soul Warden on a creature that enters out of range; it should not trigger."
  enters-with-counters:
    2026-04: pass
  entwine-buys-both-modes/entwined:
    2026-04: pass
  "entwine-buys-both-modes/one mode":
    2026-04: pass
  entwined-modes-go-in-order:
    2026-04: pass
  entwined-spell-has-every-mode:
    2026-04: pass
  equal-attack-requirements-each-count:
    2026-04: pass
  equip-needs-a-main-phase-and-no-sorcery:
    2026-04: pass
  equip-needs-own-turn-and-an-empty-stack:
    2026-04: pass
  "equip-own-creature-as-a-sorcery/in combat":
    2026-04: pass
  "equip-own-creature-as-a-sorcery/opposing creature":
    2026-04: pass
  "equip-own-creature-as-a-sorcery/own creature":
    2026-04: pass
  equip-planeswalker:
    2026-04: pass
  equip-quality-needs-a-creature:
    2026-04: pass
  equip-targets:
    2026-04: pass
  equip-to-the-same-creature-does-nothing:
    2026-04: pass
  equip-with-a-quality/legendary:
    2026-04: pass
  "equip-with-a-quality/not legendary":
    2026-04: pass
  "equip-with-a-quality/plain equip":
    2026-04: pass
  equipment-bonus-moves-with-it:
    2026-04: pass
  equipment-comes-off-out-of-range/range-1:
    2026-04:
      verdict: fail
      failure: "step 3: power of Runeclaw Bear is 4; attached_to of Bonesplitter is Runeclaw Bear"
      reason: "XMage leaves an Equipment on a creature that has moved out of its controller's range; it should become unattached."
  equipment-comes-off-out-of-range/range-2:
    2026-04: pass
  equipment-enters-unattached:
    2026-04: pass
  equipment-enters-unattached-if-it-cannot-equip/illegal:
    2026-04: pass
  equipment-enters-unattached-if-it-cannot-equip/legal:
    2026-04: pass
  equipment-falls-off-a-noncreature:
    2026-04: pass
  equipment-follows-a-creature-phased-out-until:
    2026-04: pass
  equipment-is-an-artifact-type:
    2026-04: pass
  equipment-is-stamped-as-it-attaches:
    2026-04: pass
  equipment-on-a-noncreature-comes-off:
    2026-04: pass
  "equipment-phases-in-attached/creature dies":
    2026-04: pass
  "equipment-phases-in-attached/creature stays":
    2026-04: pass
  equipment-stays-when-its-creature-dies:
    2026-04: pass
  equipment-that-can-not-phase-out-falls-off:
    2026-04:
      verdict: fail
      failure: "step 5: attached_to of Bonesplitter is Grizzly Bears"
      reason: "XMage leaves an Equipment that can't phase out on its phased-out creature; it should become unattached (702.26b, 704.5n)."
  equipment-that-left-attaches-to-nothing:
    2026-04: pass
  equipped-creature-is-the-one-it-is-on:
    2026-04: pass
  "erhnam-djinn-must-pick-any-opponents-creature/second player":
    2026-04: pass
  "erhnam-djinn-must-pick-any-opponents-creature/third player":
    2026-04: pass
  escalate-costs-more-for-more-modes/both:
    2026-04: pass
  escalate-costs-more-for-more-modes/one:
    2026-04: pass
  escape-casts-from-the-graveyard:
    2026-04: pass
  escapes-with-an-ability/escaped:
    2026-04: pass
  "escapes-with-an-ability/from hand":
    2026-04: pass
  escapes-with-counters/escaped:
    2026-04: pass
  "escapes-with-counters/from hand":
    2026-04: pass
  essence-drain-no-life-without-target:
    2026-04: pass
  essence-flux-checks-after-return:
    2026-04: pass
  etali-additional-costs-apply:
    2026-04: pass
  eternalize-makes-a-black-zombie:
    2026-04: pass
  ethereal-armor-counts-auras-on-opponents:
    2026-04: pass
  ethereal-haze-source-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 7: Rob's life is 20"
      reason: "XMage has Ethereal Haze prevent damage from a creature out of range; that damage should be dealt."
  evasion-abilities-add-up/flying-and-shadow:
    2026-04: pass
  evasion-abilities-add-up/flying-only:
    2026-04: pass
  every-creature-type-goes-with-the-creature-card-type:
    2026-04: pass
  every-opponent-is-a-defending-player:
    2026-04: pass
  every-other-team-is-an-opponent:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant"
  every-x-on-a-spell-is-the-same:
    2026-04: pass
  everyone-else-is-nonactive:
    2026-04: pass
  evidence-must-add-up/one:
    2026-04: pass
  evidence-must-add-up/several:
    2026-04: pass
  evidence-needs-enough:
    2026-04: pass
  evidence-pays-for-what-follows:
    2026-04: pass
  evoke-sacrifices-on-entering/cast:
    2026-04: pass
  evoke-sacrifices-on-entering/evoked:
    2026-04: pass
  evolve-needs-a-larger-newcomer:
    2026-04: pass
  exactly-as-many-targets-as-it-says:
    2026-04: pass
  exactly-two-different-modes:
    2026-04: pass
  exalted-ignores-an-opponents-attacker:
    2026-04: pass
  exalted-needs-a-lone-attacker/alone:
    2026-04: pass
  "exalted-needs-a-lone-attacker/left alone later":
    2026-04: pass
  excess-damage-counts-marked-damage/damaged:
    2026-04: pass
  "excess-damage-counts-marked-damage/no excess":
    2026-04: pass
  excess-damage-counts-marked-damage/undamaged:
    2026-04: pass
  excess-damage-counts-what-is-marked/hurt:
    2026-04: pass
  "excess-damage-counts-what-is-marked/no excess":
    2026-04: pass
  excess-damage-to-a-planeswalker/beyond:
    2026-04: pass
  excess-damage-to-a-planeswalker/equal:
    2026-04: pass
  "excess-damage-trigger-needs-more-than-lethal/exactly lethal":
    2026-04: pass
  "excess-damage-trigger-needs-more-than-lethal/more than lethal":
    2026-04: pass
  excess-is-never-more-than-the-damage:
    2026-04: pass
  excess-over-deathtouch-is-all-but-one:
    2026-04: pass
  exchange-fails-if-life-cannot-be-gained:
    2026-04: pass
  exchange-is-all-or-nothing:
    2026-04: pass
  exchange-life-with-toughness:
    2026-04: pass
  exchange-of-auras-attaches:
    2026-04: pass
  "exchange-of-control/one player":
    2026-04: pass
  "exchange-of-control/two players":
    2026-04: pass
  exchange-of-life-and-power:
    2026-04: pass
  exchange-of-life-is-gain-and-loss:
    2026-04: pass
  exchange-of-life-needs-both-players:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's life is 20; Bianca's life is 4"
      reason: "XMage exchanges life totals though one player is an illegal target; nothing should be exchanged (701.12a)."
  exchange-of-text-boxes:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Exchange of Words"
  "exchange-that-cannot-be-made-cannot-be-chosen/it is gone":
    2026-04:
      verdict: fail
      failure: "step 4: the case has no answer when Bianca is asked by Shock yes or no"
      reason: "XMage offers new targets although Perplexing Chimera has gone; there should be no exchange, and so none of what follows it (701.12a)."
  "exchange-that-cannot-be-made-cannot-be-chosen/it stays":
    2026-04: pass
  exchange-with-an-empty-zone:
    2026-04: pass
  exchange-with-an-equal-life-total-changes-no-life:
    2026-04:
      verdict: fail
      failure: "step 3: toughness of Tree of Redemption is 14"
      reason: "XMage refuses an exchange with a life total that can't change, although it would not change; only a gain or a loss is barred (119.7, 119.8)."
  exchange-within-one-side-makes-no-control-effect:
    2026-04: pass
  exchanged-text-boxes:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Exchange of Words"
  "exchanged-text-boxes-go-back/a creature leaves first":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Exchange of Words"
  "exchanged-text-boxes-go-back/the enchantment leaves":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Exchange of Words"
  excluded-colour-cannot-be-chosen:
    2026-04: pass
  exert-an-untapped-creature:
    2026-04: pass
  exert-skips-one-untap/exerted:
    2026-04: pass
  "exert-skips-one-untap/not exerted":
    2026-04: pass
  exhaust-only-once:
    2026-04: pass
  exhaustion-holds-what-is-tapped-later:
    2026-04: pass
  exile-does-not-wait-for-state-based-actions:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Serra Angel is battlefield"
      reason: "When Mind Control is destroyed, XMage leaves the creature on the battlefield under a departed player; it should be exiled at once."
  exile-from-any-zone:
    2026-04: pass
  exile-until-ends-without-the-stack:
    2026-04: pass
  "exile-until-for-each-opponent-after-the-source-has-left/it leaves":
    2026-04: pass
  "exile-until-for-each-opponent-after-the-source-has-left/it stays":
    2026-04: pass
  exiled-aura-is-not-found-by-its-trigger:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Angelic Destiny is hand"
      reason: "XMage's Angelic Destiny returns from exile; its trigger should find it only in the graveyard (400.7f)."
  exiled-card-can-be-several:
    2026-04: pass
  exiled-card-means-this-objects-own:
    2026-04: pass
  exiled-cards-are-face-up:
    2026-04: pass
  exiled-commander-goes-home-by-its-owners-choice:
    2026-04: pass
  exiled-instead-is-not-seen-to-die:
    2026-04: pass
  exiled-ninja-is-not-attacking:
    2026-04: pass
  "exiled-until-returns-during-resolution/cheap creatures":
    2026-04: pass
  "exiled-until-returns-during-resolution/costly creatures":
    2026-04:
      verdict: fail
      failure: "step 6: zone of Hill Giant is battlefield"
      reason: "In XMage a card freed in the middle of Austere Command escapes its next mode; it should return at once (610.3)."
  exiled-until-returns-to-its-owner:
    2026-04: pass
  exiled-when-the-last-control-effect-ends:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Serra Angel is battlefield"
      reason: "When the last control effect ends, XMage leaves the creature on the battlefield under a departed player; it should be exiled."
  exiling-a-graveyard-exiles-its-cards:
    2026-04: pass
  exotic-orchard-never-colourless:
    2026-04: pass
  expend-counts-the-whole-turn:
    2026-04: pass
  expend-counts-your-own-mana:
    2026-04: pass
  "exploit-triggers-on-the-sacrifice/after it has left":
    2026-04: pass
  exploit-triggers-on-the-sacrifice/another:
    2026-04: pass
  exploit-triggers-on-the-sacrifice/declined:
    2026-04: pass
  exploit-triggers-on-the-sacrifice/itself:
    2026-04: pass
  exploiting-is-sacrificing:
    2026-04: pass
  exploration-allows-two-lands:
    2026-04: pass
  exploration-lost-after-one-land/exploration-destroyed:
    2026-04: pass
  exploration-lost-after-one-land/exploration-kept:
    2026-04: pass
  exploration-replayed-after-two-lands:
    2026-04: pass
  explore-after-leaving:
    2026-04: pass
  explore-finds-a-land:
    2026-04: pass
  explore-finds-a-nonland/binned:
    2026-04: pass
  explore-finds-a-nonland/kept:
    2026-04: pass
  explore-not-on-anothers-turn:
    2026-04: pass
  explore-with-no-library:
    2026-04: pass
  explored-card-may-stay-on-top:
    2026-04: pass
  extort-drains-each-opponent:
    2026-04: pass
  extra-combat-comes-directly-after-this-phase:
    2026-04: pass
  "extra-combat-only-after-a-main-phase/in combat":
    2026-04: pass
  "extra-combat-only-after-a-main-phase/second main phase":
    2026-04: pass
  extra-triggering-needs-the-named-cause:
    2026-04: pass
  extra-turn-is-the-next-turn:
    2026-04: pass
  extra-upkeep-comes-directly-after-the-first:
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
  fabricate-gives-counters-or-servos/counter:
    2026-04: pass
  fabricate-gives-counters-or-servos/servo:
    2026-04: pass
  face-down-applies-after-copying:
    2026-04:
      verdict: fail
      failure: "step 5: keywords of Grinning Demon is morph and trample"
      reason: "In XMage a face-down creature gains the abilities of what it copies; it should stay a 2/2 with none (708.10)."
  face-down-cannot-be-turned-face-down:
    2026-04: pass
  face-down-card-has-no-adventure:
    2026-04:
      verdict: fail
      failure: "step 4: what Alex is offered is Rimrock Knight, Beanstalk Giant and Lovestruck Beast"
      reason: "XMage takes a face-down card in exile for one that has an Adventure; it should have no characteristics (406.3a)."
  face-down-card-is-turned-up-to-be-cast:
    2026-04: pass
  face-down-copy-without-morph/copying:
    2026-04:
      verdict: fail
      failure: "step 5: the engine accepted \"Alex takes the special action of Grinning Demon\", which it must refuse"
      reason: "XMage lets a face-down creature use its own morph while it copies a creature with none; it should have no morph cost (707.3)."
  "face-down-copy-without-morph/not copying":
    2026-04: pass
  face-down-creature-has-only-listed-characteristics:
    2026-04: pass
  face-down-double-faced-card:
    2026-04: pass
  face-down-double-faced-card-does-not-transform:
    2026-04:
      verdict: fail
      failure: "step 4: power of Delver of Secrets is 3; toughness of Delver of Secrets is 2"
      reason: "XMage transforms a face-down double-faced permanent; it should not (712.15a)."
  face-down-forest-turns-up-as-a-creature:
    2026-04:
      verdict: fail
      failure: "step 4: the engine refused \"Alex takes the special action of Glacial Stalker, paying with 5 Island\""
      reason: "XMage does not let a card with morph that Yedora returned be turned face up; any face-down permanent with morph may be (702.37e)."
  face-down-permanents-are-revealed-as-the-game-ends:
    2026-04: pass
  face-down-spell-cannot-be-turned-up:
    2026-04: pass
  face-down-spell-has-no-colour:
    2026-04: pass
  face-up-creature-has-no-morph-action:
    2026-04: pass
  fact-or-fiction-emperor:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  fading-sacrifices-when-none-is-left/entering:
    2026-04: pass
  "fading-sacrifices-when-none-is-left/running out":
    2026-04: pass
  "failed-attachment-is-not-done/a creature":
    2026-04:
      verdict: fail
      failure: "step 4: the stack is 1"
      reason: "XMage goes on as if an Equipment that can't be attached had been; what depends on attaching it should not happen (701.3b)."
  "failed-attachment-is-not-done/no longer a creature":
    2026-04: pass
  failed-draw-is-forgotten:
    2026-04:
      verdict: fail
      failure: "step 5: Alex's status is lost; zone of Platinum Angel is gone"
      reason: "In XMage an old draw from an empty library loses the game once Platinum Angel leaves; only a draw since the last check counts (704.5b)."
  failed-draw-is-no-card-drawn:
    2026-04: pass
  familiars-ruse-needs-another-spell:
    2026-04: pass
  fateseal-sorts-an-opponents-library:
    2026-04: pass
  fear-blocked-by-black-or-artifact:
    2026-04: pass
  feast-of-blood-no-life-without-target:
    2026-04: pass
  fellwar-stone-tapped-lands-count:
    2026-04: pass
  "fiery-gambit-choose-after-each-flip/loses the second":
    2026-04: pass
  fiery-gambit-choose-after-each-flip/stops:
    2026-04: pass
  "fiery-gambit-choose-after-each-flip/wins twice":
    2026-04: pass
  fight-is-mutual-damage:
    2026-04: pass
  fight-is-not-combat-damage:
    2026-04: pass
  fight-needs-both:
    2026-04: pass
  fight-needs-creatures-and-power:
    2026-04: pass
  fighting-itself:
    2026-04: pass
  final-chapter-is-the-highest:
    2026-04: pass
  final-chapter-of-your-own-saga:
    2026-04: pass
  final-chapter-trigger-watches-only-your-sagas:
    2026-04: pass
  finality-counter-exiles-instead:
    2026-04: pass
  finished-saga-is-sacrificed:
    2026-04: pass
  first-commander-damage-is-counted-exactly:
    2026-04: pass
  first-day-is-no-change-from-night:
    2026-04: pass
  first-day-is-not-night-becoming-day:
    2026-04: pass
  first-draw-of-the-step-is-spared:
    2026-04: pass
  first-mulligan-is-free:
    2026-04: pass
  first-optional-target-may-be-left-out:
    2026-04: pass
  first-strike-gained-between-damage-steps:
    2026-04: pass
  first-strike-gained-too-late:
    2026-04: pass
  first-strike-makes-two-damage-steps:
    2026-04: pass
  first-strike-twice-is-one-hit:
    2026-04: pass
  first-striker-kills-before-the-blow-back:
    2026-04: pass
  first-striker-kills-its-blocker-unhurt:
    2026-04: pass
  first-turn-is-the-starting-players:
    2026-04: pass
  five-permanent-types-stay:
    2026-04: pass
  flame-javelin-red-whatever-paid:
    2026-04: pass
  "flame-javelin-reduces-only-generic/all red":
    2026-04: pass
  "flame-javelin-reduces-only-generic/one generic":
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Flame Javelin, targeting Bianca, paying with 2 Mountain and Forest\""
      reason: "XMage takes no generic discount off {2/R} when it is paid as {2}; the cost should be reduced after that choice (601.2b, 601.2f)."
  flamewake-phoenix-need-not-pay-to-attack/paid:
    2026-04: pass
  flamewake-phoenix-need-not-pay-to-attack/unpaid:
    2026-04: pass
  flanking-shrinks-blockers-without-it:
    2026-04: pass
  flash-bought-with-an-extra-cost:
    2026-04: pass
  flash-creature-on-the-other-turn:
    2026-04: pass
  flash-from-elsewhere-spares-the-sacrifice:
    2026-04:
      verdict: fail
      failure: "step 4: zone of Parapet is graveyard"
      reason: "XMage sacrifices Parapet although another effect gave it flash; by its ruling, only its own permission has that price."
  flash-has-no-effect-on-a-land:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex plays first Arbor\""
      reason: "XMage allows a land with flash only in a main phase; Dryad Arbor should be playable in its owner's upkeep under Teferi."
  "flash-while-a-condition-holds/with a Desert":
    2026-04: pass
  "flash-while-a-condition-holds/without one":
    2026-04: pass
  flash-works-from-the-hand:
    2026-04: pass
  flashback-casts-then-exiles/countered:
    2026-04: pass
  flashback-casts-then-exiles/resolves:
    2026-04: pass
  flashback-spell-cannot-return-to-hand:
    2026-04: pass
  fleeting-distraction-no-draw-without-target:
    2026-04: pass
  flickered-attacker-is-out-of-combat:
    2026-04: pass
  flickered-card-returns-front-up:
    2026-04: pass
  flickered-commander-offers-no-choice:
    2026-04: pass
  flickered-creature-is-a-new-object:
    2026-04: pass
  "flier-blocked-only-by-fliers/flier blocks flier":
    2026-04: pass
  "flier-blocked-only-by-fliers/flier blocks ground":
    2026-04: pass
  "flier-blocked-only-by-fliers/ground blocks flier":
    2026-04: pass
  flip-card-is-normal-in-the-library:
    2026-04: pass
  flipped-card-forgets-on-leaving:
    2026-04: pass
  flipped-creature-uses-its-lower-half:
    2026-04: pass
  flipped-half-is-not-cast:
    2026-04: pass
  flipped-name-can-be-chosen:
    2026-04: pass
  flipped-permanent-copies-the-flipped-half:
    2026-04:
      verdict: fail
      failure: "step 6: name of Jushi Apprentice is Nezumi Shortfang; power of Jushi Apprentice is 1; toughness of Jushi Apprentice is 1"
      reason: "In XMage a flipped permanent that copies a flip card is the unflipped half; it should be the flipped one (707.3)."
  flying-after-blocks-is-too-late:
    2026-04: pass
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
  food-token:
    2026-04: pass
  for-mirrodin-comes-with-a-rebel:
    2026-04: pass
  "forage-needs-three-cards-or-a-food/a Food":
    2026-04: pass
  forage-needs-three-cards-or-a-food/none:
    2026-04: pass
  forage-takes-three-cards-or-a-food/cards:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Exile three cards from your graveyard or sacrifice a Food?\""
  forage-takes-three-cards-or-a-food/food:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Exile three cards from your graveyard or sacrifice a Food?\""
  forager-chooses-three-cards-or-a-food/cards:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Exile three cards from your graveyard or sacrifice a Food?\""
  forager-chooses-three-cards-or-a-food/food:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Exile three cards from your graveyard or sacrifice a Food?\""
  foraging-sacrifices-the-food/cards:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Exile three cards from your graveyard or sacrifice a Food?\""
  foraging-sacrifices-the-food/food:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Exile three cards from your graveyard or sacrifice a Food?\""
  forbidden-search-cannot-be-chosen-for-its-shuffle:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's shuffled is true"
      reason: "XMage lets a player who can't search choose to, and shuffle; an impossible option can't be chosen (608.2d)."
  force-bubble-one-takes-it-all:
    2026-04: pass
  forebears-blade-stays-without-target:
    2026-04: pass
  forecast-once-in-its-owners-upkeep:
    2026-04: pass
  "foretell-any-time-on-own-turn/other turn":
    2026-04: pass
  "foretell-any-time-on-own-turn/own upkeep":
    2026-04: pass
  foretell-for-a-later-turn:
    2026-04: pass
  "foretell-only-in-your-turn/other turn":
    2026-04: pass
  "foretell-only-in-your-turn/own end step":
    2026-04: pass
  foretelling-costs-two:
    2026-04: pass
  foretold-card-without-a-mana-cost-can-not-be-cast:
    2026-04:
      verdict: fail
      failure: "step 5: the engine accepted \"Alex casts Lotus Bloom using foretell\", which it must refuse"
      reason: "XMage lets a cost that is based on no mana cost be paid; it should be unpayable (118.6)."
  foretold-spell-knows-it/foretold:
    2026-04: pass
  "foretold-spell-knows-it/from hand":
    2026-04: pass
  "former-battle-cannot-be-attacked/now a land":
    2026-04: pass
  "former-battle-cannot-be-attacked/still a battle":
    2026-04: pass
  fortification-comes-off-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 3: attached_to of Darksteel Garrison is Forest"
      reason: "XMage leaves a Fortification on a land that has moved out of its controller's range; it should become unattached."
  fortification-goes-on-a-land:
    2026-04: pass
  fortified-is-not-modified:
    2026-04: pass
  fortify-attaches-to-a-land:
    2026-04: pass
  found-card-is-not-revealed:
    2026-04: pass
  four-copies-across-deck-and-sideboard:
    2026-04: pass
  free-spell-cannot-also-be-overloaded:
    2026-04: pass
  free-spell-cannot-be-convoked:
    2026-04: pass
  freerunning-needs-an-assassin-or-commander/assassin:
    2026-04: pass
  freerunning-needs-an-assassin-or-commander/commander:
    2026-04: pass
  freerunning-needs-an-assassin-or-commander/neither:
    2026-04: pass
  frenzy-forbids-lands-from-hand:
    2026-04: pass
  frenzy-pumps-the-unblocked/blocked:
    2026-04: pass
  frenzy-pumps-the-unblocked/unblocked:
    2026-04: pass
  full-party-is-four/four:
    2026-04: pass
  full-party-is-four/three:
    2026-04: pass
  full-text-follows-the-top-card:
    2026-04: pass
  full-text-includes-name-and-size:
    2026-04: pass
  fully-unlocking-a-room:
    2026-04: pass
  fully-unlocking-needs-both-doors:
    2026-04: pass
  fungal-infection-no-token-without-target:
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
  fuse-casts-both-halves:
    2026-04: pass
  fused-spell-combines-its-halves:
    2026-04: pass
  fused-spell-goes-left-to-right:
    2026-04: pass
  future-sight-needs-a-land-play:
    2026-04: pass
  future-sight-next-card-hidden-while-casting:
    2026-04: pass
  gaeas-protector-no-able-blocker/tapped:
    2026-04: pass
  gaeas-protector-no-able-blocker/untapped:
    2026-04: pass
  gained-abilities-of-other-cards:
    2026-04: pass
  gained-ability-names-its-new-holder:
    2026-04: pass
  "gained-activated-abilities-include-mana-abilities/of a land type":
    2026-04: pass
  gained-activated-abilities-include-mana-abilities/printed:
    2026-04: pass
  gained-linked-abilities-stay-a-pair:
    2026-04: pass
  gaining-life:
    2026-04: pass
  gaining-no-life-is-not-replaced/one:
    2026-04: pass
  gaining-no-life-is-not-replaced/zero:
    2026-04: pass
  gaining-no-life-triggers-nothing/three:
    2026-04: pass
  gaining-no-life-triggers-nothing/zero:
    2026-04: pass
  gamble-no-pause-before-discard:
    2026-04: pass
  game-goes-on-without-a-player:
    2026-04: pass
  game-trail-cannot-reveal-another:
    2026-04: pass
  game-waits-for-departed-players-decision:
    2026-04: pass
  garruks-packleader-power-checked-at-trigger:
    2026-04: pass
  gate-is-not-a-basic-land-type:
    2026-04: pass
  geist-of-saint-traft-angel-attacks-elsewhere:
    2026-04: pass
  generic-alternative-of-a-hybrid-costs-two:
    2026-04: pass
  generic-cost-takes-any-mana:
    2026-04: pass
  "generic-reduction-spares-colored-mana/colored part":
    2026-04: pass
  "generic-reduction-spares-colored-mana/generic part":
    2026-04: pass
  genesis-chamber-tokens:
    2026-04: pass
  gift-comes-before-the-spells-effects:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex picks Hill Giant\""
      reason: "XMage gives a gift after the spell's other effects; it should come first (702.174j)."
  "gift-is-given-if-promised/not promised":
    2026-04: pass
  gift-is-given-if-promised/promised:
    2026-04: pass
  "gift-of-a-permanent-is-a-trigger/not promised":
    2026-04: pass
  gift-of-a-permanent-is-a-trigger/promised:
    2026-04: pass
  gisa-and-geralf-cast-before-opponent-acts:
    2026-04: pass
  goad-ends-on-the-goaders-turn:
    2026-04: pass
  goaded-attacks-someone-else:
    2026-04: pass
  goaded-by-two-players:
    2026-04: pass
  goaded-twice-by-one-player:
    2026-04: pass
  goading-twice-does-not-outweigh-another-goader:
    2026-04: pass
  goading-twice-makes-no-stronger-demand-to-attack:
    2026-04:
      verdict: fail
      failure: "step 9: the engine refused \"Bianca attacks Alex with Hill Giant\""
      reason: "With room for one attacker, XMage does not offer a goaded creature that obeys as many requirements as the other; either should do (701.15d, 508.1d)."
  goblin-grenade-noncreature-goblin:
    2026-04: pass
  goblin-matron-finds-tarfire:
    2026-04: pass
  goblin-warchief-not-coloured-mana:
    2026-04: pass
  goblinslide-pays-on-resolution/declined:
    2026-04: pass
  goblinslide-pays-on-resolution/paid:
    2026-04: pass
  gold-token:
    2026-04: pass
  goldmeadow-dodger-block-stands:
    2026-04: pass
  golgothian-sylex-goes-by-name:
    2026-04: pass
  graft-moves-a-counter:
    2026-04: pass
  grand-abolisher-allows-cycling:
    2026-04: pass
  granted-ability-belongs-to-the-creature:
    2026-04: pass
  granted-ability-follows-the-spell:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Zinnia, Valley's Voice"
  granted-ability-keeps-its-instructions:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex activates Metallic Sliver, targeting Bianca\""
      reason: "XMage's Mindwhip Sliver grants its ability without the target player that the card names, so the action is refused."
  granted-ability-names-its-own-source:
    2026-04: pass
  granted-activated-ability-counts-when-it-resolves:
    2026-04: pass
  granted-flashback-costs-the-half:
    2026-04: pass
  granted-flashback-follows-the-card:
    2026-04: pass
  granted-flashback-goes-by-the-half-that-is-cast:
    2026-04: pass
  granted-keyword-cost-is-the-mana-cost:
    2026-04: pass
  granted-prowl-can-be-paid:
    2026-04: pass
  granted-riot-works-on-entering/counter:
    2026-04: pass
  granted-riot-works-on-entering/haste:
    2026-04: pass
  granted-static-ability-goes-on-counting:
    2026-04: pass
  granted-static-ability-keeps-its-place:
    2026-04: pass
  grave-betrayal-zombie-once-returned:
    2026-04: pass
  gravecrawler-zombie-needed-only-to-cast:
    2026-04: pass
  gravelgill-axeshark-persist-looks-back/counter:
    2026-04: pass
  "gravelgill-axeshark-persist-looks-back/no counter":
    2026-04: pass
  gravestorm-counts-the-dead:
    2026-04: pass
  graveyard-is-face-up:
    2026-04: pass
  gray-ogre-through-the-sublayers:
    2026-04: pass
  greatest-among-several:
    2026-04: pass
  had-to-attack-needs-a-requirement:
    2026-04: pass
  half-of-a-sacrifice-is-not-doing-it:
    2026-04: pass
  half-your-life-is-half-the-teams:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  halves-are-rounded-as-told/down:
    2026-04: pass
  halves-are-rounded-as-told/up:
    2026-04: pass
  halves-round-as-the-card-says/down:
    2026-04: pass
  halves-round-as-the-card-says/up:
    2026-04: pass
  hand-may-exceed-seven-until-cleanup/no-maximum:
    2026-04: pass
  hand-may-exceed-seven-until-cleanup/usual-maximum:
    2026-04: pass
  hand-size-changes-add-up:
    2026-04: pass
  hand-size-effects-apply-by-timestamp:
    2026-04: pass
  hand-size-stops-at-zero:
    2026-04: pass
  hands-are-drawn-after-the-choice:
    2026-04: pass
  haphazard-bombardment-no-time-to-respond:
    2026-04:
      verdict: unsupported
      reason: "XMage lets no random pick but a discard be scripted"
  haphazard-bombardment-skips-indestructible:
    2026-04:
      verdict: unsupported
      reason: "XMage lets no random pick but a discard be scripted"
  "harmonize-taps-a-creature-for-less/a creature":
    2026-04: pass
  harmonize-taps-a-creature-for-less/none:
    2026-04: pass
  haste-attacks-at-once:
    2026-04: pass
  haste-taps-at-once:
    2026-04: pass
  haunt-on-a-spell-needs-it-to-resolve/countered:
    2026-04:
      verdict: fail
      failure: "step 4: zone of Cry of Contrition is exile"
      reason: "In XMage a countered spell with haunt is exiled; only one that resolves should be (702.55a)."
  haunt-on-a-spell-needs-it-to-resolve/resolves:
    2026-04: pass
  haunt-triggers-when-the-haunted-dies/another:
    2026-04: pass
  "haunt-triggers-when-the-haunted-dies/the haunted":
    2026-04: pass
  haze-covers-a-later-creature:
    2026-04: pass
  heads-is-not-a-win:
    2026-04:
      verdict: fail
      failure: "step 2: the engine does not allow \"Alex flips heads\""
      reason: "XMage has Ral Zarek's flips won or lost; only heads and tails should count (705.2)."
  held-for-one-players-untap-step-untaps-in-anothers:
    2026-04: pass
  hexproof-from-a-colour/black:
    2026-04: pass
  hexproof-from-a-colour/red:
    2026-04: pass
  hexproof-from-each-colour/coloured:
    2026-04: pass
  hexproof-from-each-colour/colourless:
    2026-04: pass
  "hexproof-from-one-colour/an opponent":
    2026-04: pass
  "hexproof-from-one-colour/its controller":
    2026-04: pass
  hexproof-from-two-colours/black:
    2026-04: pass
  hexproof-from-two-colours/blue:
    2026-04: pass
  hexproof-from-two-colours/red:
    2026-04: pass
  hexproof-player/opponent:
    2026-04: pass
  hexproof-player/self:
    2026-04: pass
  "hexproof-stops-only-opponents/opposing ability":
    2026-04: pass
  "hexproof-stops-only-opponents/opposing spell":
    2026-04: pass
  "hexproof-stops-only-opponents/own spell":
    2026-04: pass
  hideaway-exiles-one-face-down:
    2026-04: pass
  highest-life-total-is-read-once:
    2026-04: pass
  historic-is-legendary-artifact-or-saga/legendary:
    2026-04: pass
  historic-is-legendary-artifact-or-saga/plain:
    2026-04: pass
  historic-is-legendary-artifact-or-saga/saga:
    2026-04: pass
  historic-spells/Saga:
    2026-04: pass
  historic-spells/artifact:
    2026-04: pass
  historic-spells/legendary:
    2026-04: pass
  historic-spells/plain:
    2026-04: pass
  hooded-hydra-last-known-counters:
    2026-04: pass
  horsemanship-needs-horsemanship:
    2026-04: pass
  hunting-kavu-target-gains-flying/flying:
    2026-04: pass
  "hunting-kavu-target-gains-flying/no response":
    2026-04: pass
  hurkyls-recall-goes-by-owner:
    2026-04: pass
  "hurried-only-outside-sorcery-timing/as a sorcery":
    2026-04: pass
  "hurried-only-outside-sorcery-timing/in combat":
    2026-04: pass
  "hurried-only-outside-sorcery-timing/in response":
    2026-04: pass
  "hurried-only-outside-sorcery-timing/other main phase":
    2026-04: pass
  hybrid-and-phyrexian-symbols-give-color:
    2026-04: pass
  hybrid-cost-on-resolution-takes-either-color:
    2026-04: pass
  hybrid-symbol-counts-its-larger-half:
    2026-04: pass
  hybrid-symbol-counts-one:
    2026-04: pass
  hybrid-symbol-takes-either-color/green:
    2026-04: pass
  "hybrid-symbol-takes-either-color/one of each":
    2026-04: pass
  hybrid-symbol-takes-either-color/white:
    2026-04: pass
  if-you-do-checks-the-choice:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Dermoplasm is battlefield"
      reason: "XMage leaves Dermoplasm on the battlefield when Gather Specimens takes the creature; \"if you do\" should look only at the choice (118.12)."
  ignored-roll-never-happened:
    2026-04: pass
  illegal-attack-is-undone-whole:
    2026-04: pass
  illegal-block-is-undone-whole/both-on-the-giant:
    2026-04: pass
  illegal-block-is-undone-whole/other-blocker:
    2026-04: pass
  illegal-cast-is-undone:
    2026-04: pass
  illegal-target-is-spared-while-the-rest-resolves:
    2026-04: pass
  illegal-target-may-be-kept:
    2026-04:
      verdict: fail
      failure: "step 6: the engine does not allow \"Bianca picks Shock\""
      reason: "XMage keeps a target that is gone without asking; Redirect's controller may keep it or change it (115.7d)."
  impending-counts-down-to-a-creature/impending:
    2026-04: pass
  impending-counts-down-to-a-creature/plain:
    2026-04: pass
  imperial-hellkite-may-fail-to-find:
    2026-04: pass
  "impossible-attachment-cannot-be-chosen/a creature":
    2026-04:
      verdict: fail
      failure: "step 4: keywords of Grizzly Bears is first strike"
      reason: "XMage goes on as if an Equipment that can't be attached had been; what depends on attaching it should not happen (701.3b)."
  "impossible-attachment-cannot-be-chosen/no longer a creature":
    2026-04: pass
  impossible-event-cannot-be-a-cost:
    2026-04: pass
  impossible-event-cannot-be-replaced:
    2026-04: pass
  impossible-option-cannot-be-chosen:
    2026-04: pass
  impossible-part-is-ignored:
    2026-04: pass
  impossible-rider-is-ignored:
    2026-04: pass
  imprisoned-in-the-moon-takes-a-plains-mana:
    2026-04: pass
  improvise-pays-generic-mana:
    2026-04: pass
  increase-comes-before-a-bounded-reduction:
    2026-04: pass
  increased-mana-keeps-its-restriction:
    2026-04: pass
  increased-unpayable-cost-is-still-unpayable:
    2026-04: pass
  increases-come-before-reductions:
    2026-04: pass
  incubator-becomes-a-phyrexian:
    2026-04: pass
  incubator-token:
    2026-04: pass
  indestructible-outlasts-lethal-damage-quietly:
    2026-04: pass
  indestructible-survives-destruction/damage:
    2026-04: pass
  indestructible-survives-destruction/destroy:
    2026-04: pass
  indestructible-survives-destruction/sacrifice:
    2026-04: pass
  indulgent-aristocrat-sacrifices-itself:
    2026-04: pass
  infect-damage-gives-poison:
    2026-04: pass
  infect-last-known:
    2026-04: pass
  infect-poisons-a-player:
    2026-04: pass
  infect-shrinks-a-creature:
    2026-04: pass
  infect-twice-counts-once:
    2026-04: pass
  infiltration-lens-blocker-out-of-range/range-1:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Rob is asked for an order"
      reason: "XMage triggers Infiltration Lens on a blocker out of range; it should not trigger."
  infiltration-lens-blocker-out-of-range/range-2:
    2026-04: pass
  information-is-read-on-resolution/gone:
    2026-04: pass
  "information-is-read-on-resolution/still there":
    2026-04: pass
  ingest-exiles-the-top-card:
    2026-04: pass
  "instant-any-time-sorcery-only-in-own-main-phase/creature waits for an empty stack":
    2026-04: pass
  "instant-any-time-sorcery-only-in-own-main-phase/creature waits for the main phase":
    2026-04: pass
  "instant-any-time-sorcery-only-in-own-main-phase/instant in upkeep":
    2026-04: pass
  "instant-any-time-sorcery-only-in-own-main-phase/only the instant on the other turn":
    2026-04: pass
  instant-cannot-enter-the-battlefield:
    2026-04: pass
  instant-is-cast-whenever-one-has-priority:
    2026-04: pass
  instant-resolves-then-goes-to-the-graveyard:
    2026-04: pass
  instant-timing-bars-use-during-payment:
    2026-04: pass
  instants-and-sorceries-are-not-permanents:
    2026-04: pass
  instead-does-not-use-the-stack:
    2026-04: pass
  instructions-follow-the-written-order:
    2026-04: pass
  "intervening-if-is-checked-twice/false at first":
    2026-04: pass
  "intervening-if-is-checked-twice/false on resolution":
    2026-04: pass
  "intervening-if-is-checked-twice/true both times":
    2026-04: pass
  intimidate-lets-artifacts-and-its-colour-block:
    2026-04: pass
  investigate-makes-a-clue:
    2026-04: pass
  is-attacked-triggers-once:
    2026-04: pass
  island-of-wak-wak-is-no-island:
    2026-04: pass
  isochron-scepter-copy-not-cast:
    2026-04: pass
  "ivory-tower-small-hand/five cards":
    2026-04: pass
  "ivory-tower-small-hand/three cards":
    2026-04: pass
  jeering-instigator-targets-own-creature:
    2026-04: pass
  jihad-keeps-its-player:
    2026-04: pass
  jinxed-idol-gift-is-permanent:
    2026-04: pass
  job-select-comes-with-a-hero:
    2026-04: pass
  joiner-adept-every-land:
    2026-04: pass
  joraga-invocation-blockers-must-spread:
    2026-04: pass
  jotun-grunt-graveyard-for-each-age:
    2026-04: pass
  jump-start-discards-and-exiles:
    2026-04: pass
  junk-token:
    2026-04: pass
  kaalia-of-the-vast-no-attack-trigger:
    2026-04: pass
  kaalia-of-the-vast-not-on-planeswalker/planeswalker:
    2026-04: pass
  kaalia-of-the-vast-not-on-planeswalker/player:
    2026-04: pass
  "karns-temporal-sundering-illegal-targets/none left":
    2026-04: pass
  "karns-temporal-sundering-illegal-targets/one left":
    2026-04: pass
  keeping-a-hand-is-final:
    2026-04: pass
  keldon-warcaller-chapter-before-blocks:
    2026-04: pass
  kept-ability-follows-the-new-name:
    2026-04: pass
  kept-mana-and-mana-turned-colourless:
    2026-04: pass
  kept-mana-goes-by-type:
    2026-04: pass
  keyword-counter-adds-to-other-abilities:
    2026-04: pass
  keyword-counter-gives-the-keyword:
    2026-04: pass
  "keyword-counter-has-a-timestamp/counter first":
    2026-04: pass
  "keyword-counter-has-a-timestamp/counter last":
    2026-04:
      verdict: fail
      failure: "step 5: keywords of Grizzly Bears is none"
      reason: "In XMage a flying counter loses to an earlier effect that removed flying; the later timestamp should win (613.7c)."
  keyword-variable-is-not-locked-in:
    2026-04: pass
  kheru-spellsnatcher-x-must-be-zero:
    2026-04: pass
  kicker-carries-to-the-permanent:
    2026-04: pass
  kicker-decides-which-target-is-needed/kicked:
    2026-04: pass
  kicker-decides-which-target-is-needed/unkicked:
    2026-04: pass
  kicker-does-not-change-mana-cost:
    2026-04: pass
  kicker-is-an-optional-extra/kicked:
    2026-04: pass
  "kicker-is-an-optional-extra/not kicked":
    2026-04: pass
  kicker-is-announced-on-casting/kicked:
    2026-04: pass
  "kicker-is-announced-on-casting/not kicked":
    2026-04: pass
  kicker-need-not-be-paid:
    2026-04: pass
  kicker-target-only-when-kicked/kicked:
    2026-04: pass
  "kicker-target-only-when-kicked/not kicked":
    2026-04: pass
  kindred-enchantment-acts-as-an-enchantment:
    2026-04: pass
  kindred-instant-acts-as-an-instant:
    2026-04: pass
  kindred-instant-is-cast-as-an-instant:
    2026-04: pass
  kindred-subtype-is-a-creature-type:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  kindred-with-two-subtypes:
    2026-04: pass
  krenko-counts-every-goblin:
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
  land-cannot-be-cast-for-free:
    2026-04: pass
  land-cannot-be-played-during-resolution/hidden-land-first:
    2026-04: pass
  land-cannot-be-played-during-resolution/land-from-hand-first:
    2026-04: pass
  land-creature-is-played-not-cast:
    2026-04: pass
  land-enters-already-a-creature:
    2026-04: pass
  land-from-graveyard-needs-crucible:
    2026-04: pass
  land-from-graveyard-uses-the-land-play:
    2026-04: pass
  land-is-played-as-though-in-your-graveyard:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Shaman's Trance"
  "land-makes-black-instead/any amount":
    2026-04: pass
  "land-makes-black-instead/each mana":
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
  "land-plays-with-a-spell-waiting/in combat":
    2026-04: pass
  "land-plays-with-a-spell-waiting/in response":
    2026-04: pass
  land-put-onto-battlefield-ignores-the-limits/after-the-land-play:
    2026-04: pass
  land-put-onto-battlefield-ignores-the-limits/on-biancas-turn:
    2026-04: pass
  land-put-onto-battlefield-leaves-the-land-play:
    2026-04: pass
  land-put-onto-battlefield-was-not-played:
    2026-04: pass
  land-that-loses-a-keyword-keeps-its-mana-ability:
    2026-04: pass
  land-that-makes-no-mana-is-not-tapped-for-mana:
    2026-04: pass
  land-types-stay-within-the-commanders-colours:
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
  lander-token:
    2026-04: pass
  lands-tap-to-pay-during-resolution/declines:
    2026-04: pass
  lands-tap-to-pay-during-resolution/pays:
    2026-04: pass
  landwalk-can-be-waived:
    2026-04: pass
  landwalk-does-not-cancel:
    2026-04: pass
  landwalk-looks-at-the-attacked-player/attacked-player-has-none:
    2026-04: pass
  landwalk-looks-at-the-attacked-player/attacked-player-has-one:
    2026-04: pass
  landwalk-looks-at-the-attacked-player/control:
    2026-04: pass
  landwalk-that-is-ignored:
    2026-04: pass
  lapsed-duration-can-not-revive-itself:
    2026-04:
      verdict: fail
      failure: "step 4: controller of Olivia Voldaren is Alex"
      reason: "XMage starts a \"for as long as you control\" effect whose duration is already over; it should do nothing (611.2b)."
  larger-emperor-teams-reach-further:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  last-counter-pays-and-none-does-not:
    2026-04: pass
  last-in-first-out:
    2026-04: pass
  last-known-counters-are-from-before-the-check:
    2026-04: pass
  last-known-hand-size-on-resolution/bianca-leaves:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Prying Lens"
  last-known-hand-size-on-resolution/bianca-stays:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Prying Lens"
  last-mulligan-leaves-a-full-hand:
    2026-04: pass
  last-player-wins-despite-cant-win:
    2026-04: pass
  last-to-resolve-controls:
    2026-04:
      verdict: fail
      failure: "step 5: Bianca's decided_by is Carissa"
      reason: "Of two Mindslavers on one player, XMage obeys the first to resolve; the last should win."
  late-attacker-is-unblocked:
    2026-04: pass
  "later-aura-wins/flying last":
    2026-04: pass
  "later-aura-wins/grounded last":
    2026-04: pass
  later-bonus-goes-under-the-switch:
    2026-04: pass
  "later-gain-beats-earlier-loss/gain last":
    2026-04: pass
  "later-gain-beats-earlier-loss/loss last":
    2026-04: pass
  later-target-takes-no-share-of-a-division:
    2026-04: pass
  later-text-changes-earlier-text/Murder:
    2026-04: pass
  later-text-changes-earlier-text/Terror:
    2026-04: pass
  "lavaborn-muse-checked-twice/hand grows":
    2026-04: pass
  "lavaborn-muse-checked-twice/hand stays":
    2026-04: pass
  layers-are-reapplied-at-once:
    2026-04: pass
  learn-fetches-a-lesson-or-rummages/discard:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Reveal a Lesson card you own from outside the game and put it into your hand?\""
  learn-fetches-a-lesson-or-rummages/lesson:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Reveal a Lesson card you own from outside the game and put it into your hand?\""
  learn-fetches-a-lesson-or-rummages/neither:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Reveal a Lesson card you own from outside the game and put it into your hand?\""
  learning-draws-one-card:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't make one pick of the dialogs that begin with \"Reveal a Lesson card you own from outside the game and put it into your hand?\""
  leave-for-lands-is-not-for-spells:
    2026-04: pass
  leave-to-cast-brings-its-additional-cost:
    2026-04: pass
  leaving-is-becoming-unattached:
    2026-04: pass
  leaving-takes-effect-at-once:
    2026-04: pass
  leaving-the-game-leaves-the-battlefield:
    2026-04: pass
  leaving-with-a-copy-on-the-stack/caster-leaves:
    2026-04: pass
  leaving-with-a-copy-on-the-stack/copier-leaves:
    2026-04: pass
  leaving-with-a-spell-and-an-ability:
    2026-04: pass
  legend-rule-after-a-concession:
    2026-04: pass
  legend-rule-can-be-switched-off:
    2026-04: pass
  legend-rule-death-triggers-the-copy:
    2026-04: pass
  legend-rule-lapses-when-its-player-concedes:
    2026-04: pass
  legend-that-goes-back-meanwhile-is-no-rival:
    2026-04: pass
  legendary-instant-needs-a-legend:
    2026-04: pass
  legendary-sorcery-needs-a-legend:
    2026-04: pass
  legendary-sorcery-needs-your-own-legend:
    2026-04: pass
  legendary-supertype-brings-the-legend-rule:
    2026-04: pass
  legendary-token-has-its-given-name:
    2026-04: pass
  legendary-vehicle-can-be-a-commander:
    2026-04: pass
  "lethal-damage-destroys/lethal in total":
    2026-04: pass
  "lethal-damage-destroys/not lethal":
    2026-04: pass
  lethal-damage-destroys/regenerated:
    2026-04: pass
  lethal-damage-uses-no-stack:
    2026-04: pass
  level-counters-are-not-class-levels:
    2026-04: pass
  level-symbols-cover-their-ranges:
    2026-04: pass
  level-up-adds-a-counter-as-a-sorcery:
    2026-04: pass
  leyline-may-stay-in-hand:
    2026-04: pass
  library-is-hidden-again-after-its-search:
    2026-04: pass
  library-keeps-its-order:
    2026-04: pass
  library-named-with-other-zones-is-searched-too:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 20; Bianca's hand is 0"
      reason: "XMage's Eradicate does not trigger an ability that watches for a search of the library; it searches that too (701.23a)."
  library-of-lat-nam-from-out-of-range/draw:
    2026-04: pass
  library-of-lat-nam-from-out-of-range/search:
    2026-04: pass
  lichs-mirror-stops-a-win-in-range:
    2026-04:
      verdict: fail
      failure: "step 3: game over is true; Bianca's life is 5; Bianca's status is lost"
      reason: "XMage carries out a win as losses that can't be replaced; with limited range Lich's Mirror should replace its controller's."
  life-cost-is-taken-on-activation:
    2026-04: pass
  "life-does-not-count-towards-a-minimum-cost/one mana":
    2026-04: pass
  "life-does-not-count-towards-a-minimum-cost/three mana":
    2026-04: pass
  life-floor-counts-simultaneous-lifelink:
    2026-04:
      verdict: fail
      failure: "step 4: Bianca's life is 3"
      reason: "XMage applies Ali from Cairo before the life gained in the same event; it should look at the whole result (120.4c)."
  life-for-commander-colors-must-be-there-to-pay:
    2026-04: pass
  life-gain-cost-is-unpayable-when-life-cant-be-gained:
    2026-04: pass
  "life-gained-in-the-damage-event-counts-for-worship/with awe strike":
    2026-04: pass
  life-gained-in-the-damage-event-counts-for-worship/without:
    2026-04: pass
  "life-is-set-by-one/one higher":
    2026-04: pass
  "life-is-set-by-one/the same":
    2026-04: pass
  life-not-refunded-when-cast-is-undone:
    2026-04: pass
  life-paid-on-entering-is-remembered:
    2026-04: pass
  life-payment-capped-before-mana-abilities:
    2026-04: pass
  life-pays-a-phyrexian-cost-to-attack:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't pay Phyrexian mana to attack or block"
  life-pays-only-phyrexian-symbols:
    2026-04: pass
  life-that-was-never-paid-is-zero:
    2026-04: pass
  life-to-draw-to-return-crypt-first:
    2026-04: pass
  life-to-draw-to-return-lich-first:
    2026-04: pass
  lifelink-counts-only-its-own-damage:
    2026-04: pass
  lifelink-gains-all-damage-dealt:
    2026-04: pass
  lifelink-gains-life-with-the-damage:
    2026-04: pass
  lifelink-last-known:
    2026-04: pass
  lifelink-on-a-spell:
    2026-04: pass
  lifelink-twice-gains-once:
    2026-04: pass
  liliana-of-the-veil-aura-in-the-other-pile:
    2026-04: pass
  limit-on-a-library-search-spares-the-graveyard:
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
  linked-ability-returns-only-its-own-card:
    2026-04: pass
  listed-characteristics-end-on-turning-face-up:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Cyber Conversion"
  living-weapon-comes-with-a-germ:
    2026-04: pass
  lobotomy-exiles-the-chosen-card:
    2026-04: pass
  lobotomy-may-leave-hidden-copies:
    2026-04: pass
  locked-room-keeps-its-type-line:
    2026-04:
      verdict: fail
      failure: "step 1: colors of Grand Entryway is white"
      reason: "XMage reports a Room with both doors locked as white; it has no mana cost, and so no colour (709.5)."
  looking-back-at-what-attacked:
    2026-04: pass
  looking-shows-one-player:
    2026-04: pass
  loop-draws-its-range:
    2026-04: pass
  loop-of-two-players-draws-both-ranges:
    2026-04:
      verdict: fail
      failure: "step 5: Rob's status is playing"
      reason: "XMage draws a loop for the range of one of its two players; everyone in range of either should draw."
  loose-equipment-that-leaves-does-not-become-unattached/loose:
    2026-04: pass
  loose-equipment-that-leaves-does-not-become-unattached/worn:
    2026-04: pass
  lore-counter-comes-with-the-main-phase:
    2026-04: pass
  lore-counter-of-the-turn-is-not-doubled:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Alex is asked for an order"
      reason: "XMage's Doubling Season doubles a counter that no effect puts on; that of a cost or a turn-based action should not be doubled (614.16)."
  loser-chooses-who-starts/plays-first:
    2026-04: pass
  loser-chooses-who-starts/plays-second:
    2026-04: pass
  loser-leaves-the-game:
    2026-04: pass
  losing-a-card-type-adds-no-creature-types:
    2026-04: pass
  losing-all-creature-types/changeling:
    2026-04: pass
  "losing-all-creature-types/printed types":
    2026-04: pass
  losing-an-ability-loses-every-instance:
    2026-04: pass
  losing-control-trigger-looks-back:
    2026-04: pass
  losing-creature-types-spares-artifact-types:
    2026-04: pass
  losing-creature-types-spares-enchantment-types:
    2026-04: pass
  losing-first-strike-gives-no-second-hit:
    2026-04: pass
  losing-hexproof-loses-its-variants:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex casts Murder, targeting Knight of Grace\""
      reason: "In XMage a creature that loses hexproof keeps hexproof from black; it should lose that too (702.11e)."
  losing-life:
    2026-04: pass
  losing-on-life-is-leaving:
    2026-04: pass
  losing-one-protection-keeps-another:
    2026-04: pass
  losing-one-supertype-keeps-the-others:
    2026-04: pass
  losses-in-place-of-one-damage-draw:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's status is won; Bianca's status is lost"
      reason: "In XMage one of two players who lose to the same damage wins; it should be a draw (104.4a)."
  lost-clash-is-the-opponents-win:
    2026-04: pass
  lost-mana-becomes-colourless:
    2026-04: pass
  lost-mana-goes-to-nobody:
    2026-04: pass
  loyalty-ability-has-sorcery-timing:
    2026-04: pass
  loyalty-ability-is-no-mana-ability:
    2026-04: pass
  loyalty-ability-once-a-turn-as-a-sorcery:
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
  loyalty-costs-combine/minus:
    2026-04: pass
  loyalty-costs-combine/plus:
    2026-04: pass
  loyalty-is-printed-off-the-battlefield:
    2026-04: pass
  loyalty-is-the-number-of-counters/minus:
    2026-04: pass
  loyalty-is-the-number-of-counters/plus:
    2026-04: pass
  loyalty-limit-reset-by-transforming:
    2026-04: pass
  "loyalty-surcharge-is-only-for-planeswalkers/a creature":
    2026-04:
      verdict: fail
      failure: "step 4: counters of Jace Beleren is 6 loyalty"
      reason: "XMage's Carth the Lion adds to the loyalty cost of a permanent that is no longer a planeswalker; his text names planeswalkers only."
  "loyalty-surcharge-is-only-for-planeswalkers/a planeswalker":
    2026-04: pass
  lure-draws-every-able-blocker:
    2026-04: pass
  lure-for-flyers-only:
    2026-04: pass
  lure-with-menace-needs-two-able-blockers:
    2026-04: pass
  madness-casts-from-exile/cast:
    2026-04: pass
  madness-casts-from-exile/declined:
    2026-04: pass
  madness-does-not-catch-other-cards:
    2026-04: pass
  maelstrom-pulse-target-survives-others-die:
    2026-04: pass
  main-phase-after-an-ended-combat-runs-as-usual:
    2026-04: pass
  mana-abilities-during-a-resolution:
    2026-04: pass
  mana-abilities-during-casting:
    2026-04: pass
  mana-abilities-while-a-cost-is-offered:
    2026-04: pass
  mana-ability-and-its-rider-are-immediate:
    2026-04: pass
  mana-ability-belongs-to-who-activates-it:
    2026-04: pass
  mana-ability-leaves-priority-where-it-is:
    2026-04: pass
  mana-ability-of-a-land-type-is-an-ability:
    2026-04: pass
  mana-ability-skips-the-stack:
    2026-04: pass
  mana-ability-spared-or-not:
    2026-04: pass
  mana-ability-that-makes-nothing:
    2026-04: pass
  "mana-as-though-any-colour-keeps-to-its-terms/blue for a spell":
    2026-04: pass
  "mana-as-though-any-colour-keeps-to-its-terms/blue for the ability":
    2026-04: pass
  "mana-as-though-any-colour-keeps-to-its-terms/green for the ability":
    2026-04: pass
  mana-beyond-a-cost-stays-in-the-pool:
    2026-04: pass
  mana-empties-as-a-step-ends:
    2026-04: pass
  mana-for-spells-does-not-pay-to-attack:
    2026-04: pass
  mana-kept-until-end-of-turn:
    2026-04: pass
  mana-lasts-until-the-step-ends:
    2026-04: pass
  mana-of-any-type-only-for-those-spells:
    2026-04: pass
  mana-spent-as-any-colour-keeps-its-colour:
    2026-04: pass
  mana-value-is-the-total-of-the-cost:
    2026-04: pass
  mana-without-tapping-is-not-tapping-for-mana:
    2026-04: pass
  mandatory-loop-draws-a-duel:
    2026-04: pass
  manifest-barred-from-entering:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's library is Island"
      reason: "XMage manifests a card from the library under Grafdigger's Cage; it should stay there (701.40f)."
  manifest-dread-shows-the-cards-to-their-owner:
    2026-04: pass
  manifest-dread-takes-one-of-two:
    2026-04: pass
  manifest-dread-triggers-afterwards:
    2026-04: pass
  manifest-is-a-blank-two-two:
    2026-04: pass
  manifest-is-over-once-the-card-is-face-up:
    2026-04: pass
  manifested-card-gets-what-follows:
    2026-04: pass
  manifested-card-needs-a-mana-cost:
    2026-04:
      verdict: fail
      failure: "step 1: the engine accepted \"Alex takes the special action of Dryad Arbor\", which it must refuse"
      reason: "XMage lets a manifested card with no mana cost be turned up; that cost can't be paid (701.40b)."
  manifested-card-obeys-a-ban-on-turning-up:
    2026-04: pass
  manifested-card-turns-up-for-its-mana-cost:
    2026-04: pass
  manifested-creature-has-no-ward:
    2026-04: pass
  manifested-creature-turns-up:
    2026-04: pass
  manifested-disguise-has-two-ways:
    2026-04: pass
  manifested-instant-cannot-be-turned-up:
    2026-04: pass
  manifested-instant-stays-down:
    2026-04: pass
  manifested-megamorph-turned-up-for-its-mana-cost:
    2026-04: pass
  manifested-morph-has-two-ways:
    2026-04: pass
  manifested-morph-turns-up-for-its-mana-cost:
    2026-04: pass
  manifested-sorcery-stays-in-exile:
    2026-04: pass
  manifesting-dread-triggers:
    2026-04: pass
  map-token:
    2026-04: pass
  march-of-the-machines-kills-artifact-lands:
    2026-04: pass
  mardu-strike-leader-dash-need-not-attack:
    2026-04: pass
  mask-of-law-and-grace-protects-from-itself:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  matter-reshaper-declined-goes-to-hand/accepted:
    2026-04: pass
  matter-reshaper-declined-goes-to-hand/declined:
    2026-04: pass
  max-speed-from-the-graveyard:
    2026-04: pass
  max-speed-holds-back-every-part-of-an-ability:
    2026-04: pass
  max-speed-is-a-speed-of-four:
    2026-04: pass
  may-draw-from-an-empty-library/declines:
    2026-04: pass
  may-draw-from-an-empty-library/draws:
    2026-04: pass
  may-have-another-draw-from-an-empty-library:
    2026-04: pass
  mayhem-among-several-discards:
    2026-04: pass
  mayhem-forgets-a-card-that-left-the-graveyard:
    2026-04: pass
  mayhem-needs-a-discard-this-turn:
    2026-04: pass
  meddle-single-target-only:
    2026-04: pass
  megamorph-adds-a-counter/paid:
    2026-04: pass
  "megamorph-adds-a-counter/turned by a spell":
    2026-04: pass
  megamorph-card-is-cast-face-down:
    2026-04: pass
  melee-counts-opponents-attacked/one:
    2026-04: pass
  melee-counts-opponents-attacked/two:
    2026-04: pass
  menace-needs-two-blockers:
    2026-04: pass
  menace-twice-still-needs-two:
    2026-04: pass
  mentor-needs-a-weaker-attacker:
    2026-04: pass
  mill-more-than-there-is/cost:
    2026-04: pass
  "mill-more-than-there-is/effect then cost":
    2026-04: pass
  mill-takes-from-the-top:
    2026-04: pass
  milled-card-is-found:
    2026-04: pass
  milling-as-a-cost-needs-the-cards:
    2026-04: pass
  milling-is-seen-as-milling:
    2026-04: pass
  "millstone-owner-orders-graveyard/bears on top":
    2026-04: pass
  "millstone-owner-orders-graveyard/giant on top":
    2026-04: pass
  mimic-vat-keeps-the-newest-card:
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
  mindslaver-lasts-the-whole-turn:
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
  "mindwrack-demon-counts-only-card-types/four types":
    2026-04: pass
  "mindwrack-demon-counts-only-card-types/three types":
    2026-04: pass
  minimum-cost-applies-after-reductions:
    2026-04: pass
  minus-ability-needs-the-counters:
    2026-04: pass
  miracle-counts-each-players-own-draws:
    2026-04: pass
  miracle-misses-the-second-draw:
    2026-04: pass
  miracle-only-for-the-first-draw/cast:
    2026-04:
      verdict: fail
      failure: "step 3: visible_to of Thunderous Wrath is Alex"
      reason: "XMage does not keep a miracle revealed while its trigger waits; it should (702.94b)."
  "miracle-only-for-the-first-draw/not revealed":
    2026-04: pass
  "miracle-only-for-the-first-draw/revealed and kept":
    2026-04: pass
  mirko-vosk-all-revealed-cards-go:
    2026-04: pass
  mirrorwing-dragon-copies-keep-x:
    2026-04: pass
  mishras-self-replicator-copies-after-leaving:
    2026-04: pass
  missed-turn-phases-in-nothing-of-the-others:
    2026-04: pass
  missing-mana-cost-cannot-be-paid-in-the-upkeep:
    2026-04:
      verdict: fail
      failure: "step 3: zone of Dryad Arbor is battlefield"
      reason: "XMage lets a cost that is based on no mana cost be paid; it should be unpayable (118.6)."
  missing-power-counts-as-zero:
    2026-04:
      verdict: fail
      failure: "step 5: Bianca's life is 18"
      reason: "XMage uses the printed size of a permanent that has stopped being a creature; it has none, which should count as 0 (208.3, 107.2)."
  missing-toughness-counts-as-zero:
    2026-04:
      verdict: fail
      failure: "step 5: Alex's life is 22"
      reason: "XMage uses the printed size of a permanent that has stopped being a creature; it has none, which should count as 0 (208.3, 107.2)."
  mobilize-makes-attackers-for-a-turn:
    2026-04: pass
  modal-card-casts-either-face/back:
    2026-04: pass
  modal-card-casts-either-face/front:
    2026-04: pass
  modal-card-is-played-as-its-land:
    2026-04: pass
  modal-spell-does-only-its-mode/damage:
    2026-04: pass
  modal-spell-does-only-its-mode/destroy:
    2026-04: pass
  modal-trigger-chooses-as-it-goes-on-the-stack:
    2026-04: pass
  modal-trigger-with-no-legal-mode-is-removed:
    2026-04: pass
  modal-trigger-with-one-legal-mode-stays:
    2026-04: pass
  mode-chosen-from-out-of-range/draw:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Rival's Bargain"
  mode-chosen-from-out-of-range/pump:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Rival's Bargain"
  mode-not-chosen-this-turn:
    2026-04: pass
  mode-without-a-target-is-barred:
    2026-04: pass
  modes-happen-in-printed-order:
    2026-04: pass
  modes-may-count-on-a-later-kicker/kicked:
    2026-04: pass
  "modes-may-count-on-a-later-kicker/one mode unkicked":
    2026-04: pass
  modified-by-counter-equipment-or-aura:
    2026-04: pass
  modified-by-counter-equipment-or-own-aura/Equipment:
    2026-04: pass
  modified-by-counter-equipment-or-own-aura/counter:
    2026-04: pass
  "modified-by-counter-equipment-or-own-aura/opposing Aura":
    2026-04: pass
  "modified-by-counter-equipment-or-own-aura/own Aura":
    2026-04: pass
  modified-event-triggers:
    2026-04: pass
  modifier-changes-the-result:
    2026-04: pass
  modular-enters-with-its-number-of-counters:
    2026-04: pass
  modular-passes-its-counters-on/dying:
    2026-04: pass
  modular-passes-its-counters-on/entering:
    2026-04: pass
  modular-sunburst-counts-colours:
    2026-04: pass
  mold-adder-once-for-two-colours:
    2026-04: pass
  monarch-draws-at-their-end-step:
    2026-04: pass
  monocolored-is-exactly-one-color:
    2026-04: pass
  monster-role-token:
    2026-04: pass
  monstrosity-needs-the-permanent:
    2026-04: pass
  monstrosity-works-once:
    2026-04: pass
  monstrosity-x-is-remembered:
    2026-04: pass
  "more-counters-only-of-that-kind-and-side/another kind":
    2026-04: pass
  more-counters-only-of-that-kind-and-side/own:
    2026-04: pass
  more-counters-only-of-that-kind-and-side/theirs:
    2026-04: pass
  more-minus-counters-than-plus:
    2026-04: pass
  morph-cost-is-paid-by-a-mana-creature:
    2026-04: pass
  morph-cost-sets-x:
    2026-04: pass
  morph-from-the-library:
    2026-04: pass
  morph-is-a-blank-two-two:
    2026-04: pass
  morph-land-is-cast-as-a-creature-spell:
    2026-04: pass
  morph-turns-up-in-response-but-land-must-wait:
    2026-04: pass
  morph-turns-up-without-the-stack:
    2026-04: pass
  morph-x-is-remembered:
    2026-04: pass
  mountain-type-line:
    2026-04: pass
  moved-counters-are-put-by-the-spells-controller:
    2026-04: pass
  moved-equipment-becomes-unattached-from-the-old-creature:
    2026-04: pass
  moved-role-is-the-newer-one:
    2026-04:
      verdict: fail
      failure: "step 7: the number of Royal tokens on the battlefield is 0; the number of Monster tokens on the battlefield is 1"
      reason: "XMage keeps the Role that was there when an older one is moved onto the creature; moving should give a new timestamp (613.7e, 704.5y)."
  "moving-a-counter-needs-both-ends/first object gone":
    2026-04: pass
  moving-a-counter-needs-both-ends/moves:
    2026-04: pass
  "moving-a-counter-needs-both-ends/second cannot have counters":
    2026-04: pass
  moving-all-counters-leaves-the-kind-that-is-barred:
    2026-04:
      verdict: fail
      failure: "step 3: counters of Hill Giant is 0 -1/-1 and 0 charge"
      reason: "XMage removes counters that can't be put on the other creature; they should stay (122.5)."
  moving-one-kind-of-counter-takes-no-other:
    2026-04: pass
  mulldrifter-not-cast-not-sacrificed:
    2026-04: pass
  mulligan-bottoming-put-off-until-everyone-keeps:
    2026-04: pass
  mulligan-shuffles-the-hand-back:
    2026-04: pass
  mulligans-wait-for-every-declaration:
    2026-04: pass
  multicolored-is-two-or-more-colors:
    2026-04: pass
  multikicker-any-number:
    2026-04: pass
  multiplayer-game-stays-multiplayer:
    2026-04: pass
  multiplayer-is-settled-at-the-start:
    2026-04: pass
  murder-cannot-target-white-knight:
    2026-04: pass
  murder-misses-a-returned-creature:
    2026-04: pass
  must-attack-if-able:
    2026-04: pass
  must-attack-in-every-combat-of-the-turn:
    2026-04: pass
  must-block-brings-a-partner-against-menace:
    2026-04:
      verdict: fail
      failure: "step 4: the engine accepted \"Bianca declares no blockers\", which it must refuse"
      reason: "XMage lets a creature that must block stay home against menace, though a second blocker could join it; both should have to block (509.1c)."
  "must-block-that-attacker/it attacks":
    2026-04: pass
  "must-block-that-attacker/it stays home":
    2026-04: pass
  "must-block-yields-to-menace/one creature":
    2026-04: pass
  "must-block-yields-to-menace/two creatures":
    2026-04:
      verdict: fail
      failure: "step 2: the engine accepted \"Pavel declares no blockers\", which it must refuse"
      reason: "XMage lets two creatures that must block both stay home against menace; they should have to block together (509.1c)."
  mutagen-token:
    2026-04: pass
  mutation-replaces-types:
    2026-04: pass
  myojin-of-nights-reach-command-zone-is-not-hand:
    2026-04: pass
  myriad-attacks-the-other-opponents/accepted:
    2026-04: pass
  myriad-attacks-the-other-opponents/declined:
    2026-04: pass
  myriad-tokens-are-made-by-an-effect:
    2026-04: pass
  naban-sees-granted-type:
    2026-04: pass
  naban-separate-targets:
    2026-04: pass
  naban-two-give-three:
    2026-04: pass
  named-partners-pair-together:
    2026-04: pass
  "nameless-creature-has-no-different-name/face down":
    2026-04: pass
  "nameless-creature-has-no-different-name/face up":
    2026-04: pass
  nameless-legends-are-no-rivals:
    2026-04: pass
  naming-a-back-face:
    2026-04: pass
  naming-an-adventure:
    2026-04: pass
  naming-one-half-of-a-split-card:
    2026-04: pass
  naru-meha-copy-keeps-mode:
    2026-04: pass
  needle-names-a-flipped-half:
    2026-04: pass
  negative-number-cannot-be-chosen:
    2026-04: pass
  negative-power-assigns-nothing:
    2026-04: pass
  negative-power-is-kept-for-sums:
    2026-04: pass
  negative-power-makes-no-mana:
    2026-04: pass
  negative-x-gives-no-bonus:
    2026-04: pass
  neither-day-nor-night-stays-so:
    2026-04: pass
  never-three-commanders:
    2026-04: pass
  new-color-replaces-unless-in-addition/colorless:
    2026-04: pass
  "new-color-replaces-unless-in-addition/in addition":
    2026-04: pass
  new-color-replaces-unless-in-addition/replaces:
    2026-04: pass
  new-copy-keeps-other-effects:
    2026-04: pass
  new-creature-attacks-only-with-haste/haste:
    2026-04: pass
  new-creature-attacks-only-with-haste/no-haste:
    2026-04: pass
  new-creature-can-use-other-abilities:
    2026-04: pass
  new-creature-type-cannot-be-the-forbidden-one:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  new-hand-needs-the-card-in-hand:
    2026-04: pass
  new-land-type-leaves-every-creature-type:
    2026-04: pass
  new-object-gives-a-new-once-a-turn-leave:
    2026-04: pass
  new-target-for-a-copy-is-optional/changed:
    2026-04: pass
  new-target-for-a-copy-is-optional/kept:
    2026-04: pass
  new-target-is-legal-for-the-spells-controller:
    2026-04: pass
  new-target-keeps-the-mode:
    2026-04: pass
  new-targets-are-judged-for-the-spells-new-controller:
    2026-04: pass
  new-targets-keep-the-division:
    2026-04: pass
  new-targets-may-be-swapped:
    2026-04: pass
  new-targets-may-keep-some:
    2026-04: pass
  new-targets-may-swap:
    2026-04: pass
  new-targets-must-still-differ:
    2026-04: pass
  new-top-card-is-hidden-during-an-activation:
    2026-04:
      verdict: fail
      failure: "step 1: visible_to of Hill Giant is Alex and Bianca"
      reason: "XMage reveals a new top card while an ability is being activated; it should wait until that is over (401.5)."
  newcomers-see-each-other-enter:
    2026-04: pass
  newer-role-replaces-the-older/other-player:
    2026-04: pass
  newer-role-replaces-the-older/same-player:
    2026-04: pass
  newest-world-permanent-stays:
    2026-04: pass
  next-player-gets-the-active-players-priority:
    2026-04: pass
  "next-spell-effect-applies-to-one-spell/first sorcery":
    2026-04: pass
  "next-spell-effect-applies-to-one-spell/second sorcery":
    2026-04: pass
  next-spell-only:
    2026-04: pass
  next-time-shield-stops-one-instance:
    2026-04: pass
  next-turns-upkeep-is-not-a-second-upkeep-of-this-turn:
    2026-04:
      verdict: fail
      failure: "step 7: Alex's hand is 2"
      reason: "XMage takes a second upkeep of this turn for \"the next turn's upkeep\"; the trigger should wait for the next turn (603.7)."
  next-untap-step-of-whoever-controls-it:
    2026-04: pass
  next-untap-step-waits-for-a-real-one:
    2026-04: pass
  next-upkeep-waits-for-a-real-one:
    2026-04: pass
  night-falls-after-a-turn-without-spells/one-spell:
    2026-04: pass
  night-falls-after-a-turn-without-spells/two-spells:
    2026-04: pass
  night-falls-only-if-neither-teammate-cast/no-spell:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  night-falls-only-if-neither-teammate-cast/teammate-casts:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  "night-goes-by-the-active-players-spells/one spell":
    2026-04: pass
  "night-goes-by-the-active-players-spells/only the other casts":
    2026-04: pass
  night-that-stays-night-triggers-nothing/day:
    2026-04: pass
  night-that-stays-night-triggers-nothing/night:
    2026-04: pass
  "night-turns-to-day/one spell":
    2026-04: pass
  "night-turns-to-day/two spells":
    2026-04: pass
  nightbound-catches-up-by-day:
    2026-04: pass
  nightmare-follows-swamps:
    2026-04: pass
  ninja-attacks-the-same-defender:
    2026-04: pass
  ninjutsu-costs-mana:
    2026-04: pass
  ninjutsu-returns-only-an-unblocked-attacker:
    2026-04: pass
  ninjutsu-reveals-the-card:
    2026-04:
      verdict: fail
      failure: "step 4: visible_to of ninja is Alex"
      reason: "XMage does not keep the Ninja revealed while its ability is on the stack; it should stay revealed until then (702.49b)."
  "ninjutsu-swaps-an-unblocked-attacker/before blocks":
    2026-04: pass
  ninjutsu-swaps-an-unblocked-attacker/blocked:
    2026-04: pass
  ninjutsu-swaps-an-unblocked-attacker/unblocked:
    2026-04: pass
  no-attackers-skips-to-end-of-combat:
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
  no-commander-no-colour-identity:
    2026-04: pass
  no-convoke-with-controlled-creatures:
    2026-04: pass
  no-counters-works-on-the-way-in:
    2026-04: pass
  no-disguise-no-face-down-cast:
    2026-04: pass
  no-exchange-down-when-life-cant-be-lost/allowed:
    2026-04: pass
  no-exchange-down-when-life-cant-be-lost/forbidden:
    2026-04: pass
  no-exchange-up-when-life-cant-be-gained/allowed:
    2026-04: pass
  no-exchange-up-when-life-cant-be-gained/forbidden:
    2026-04: pass
  no-hand-size-cannot-be-reduced:
    2026-04: pass
  "no-life-loses-the-game/below zero":
    2026-04: pass
  no-life-loses-the-game/one:
    2026-04: pass
  no-life-loses-the-game/zero:
    2026-04: pass
  no-mana-abilities-for-a-cost-without-mana:
    2026-04: pass
  no-mana-cost-is-mana-value-zero:
    2026-04: pass
  "no-mana-cost-is-unpayable/for free":
    2026-04: pass
  no-mana-cost-is-unpayable/paying:
    2026-04: pass
  no-mana-from-the-controller:
    2026-04: pass
  no-mana-was-spent-on-a-copy:
    2026-04:
      verdict: fail
      failure: "step 4: Bianca's life is 24"
      reason: "In XMage a copy of Dawnglow Infusion counts the mana spent on the original; none was spent on the copy (707.10)."
  no-mana-was-spent-on-what-was-not-cast/cast:
    2026-04: pass
  no-mana-was-spent-on-what-was-not-cast/returned:
    2026-04: pass
  no-monarch-no-effect:
    2026-04: pass
  no-morph-cost-without-abilities:
    2026-04: pass
  no-morph-no-face-down-cast:
    2026-04: pass
  no-opponent-in-range-no-attack:
    2026-04: pass
  no-power-means-no-combat-damage:
    2026-04: pass
  no-priority-in-untap-or-cleanup:
    2026-04: pass
  no-starting-loyalty-unless-cast:
    2026-04: pass
  no-surcharge-for-flash-at-sorcery-speed:
    2026-04: pass
  no-tax-from-the-hand:
    2026-04: pass
  "no-trample-over-a-battle/battle leaves":
    2026-04: pass
  "no-trample-over-a-battle/battle stays":
    2026-04: pass
  no-transforming-into-a-sorcery:
    2026-04: pass
  no-untap-step-no-phasing:
    2026-04: pass
  nobody-has-priority-during-resolution:
    2026-04: pass
  nobody-inherits-the-turn:
    2026-04: pass
  nobody-left-for-the-entering-creature-to-attack:
    2026-04:
      verdict: fail
      failure: "step 4: attacking of Serra Angel is true"
      reason: "XMage makes a creature attack a player who has left; it should enter without attacking (508.4a)."
  nobody-pays-to-obey-a-lure:
    2026-04: pass
  nobody-triggers-on-winning-a-tied-clash:
    2026-04: pass
  nonbasic-land-types-are-land-types:
    2026-04: pass
  nonbasic-landwalk:
    2026-04: pass
  noncreature-cannot-attack/creature:
    2026-04: pass
  noncreature-cannot-attack/land:
    2026-04: pass
  nonlegendary-planeswalkers-are-no-rivals:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Dedicated Dollmaker"
  noted-information-belongs-to-its-object:
    2026-04: pass
  nothing-convoked-a-creature-that-was-not-cast:
    2026-04: pass
  nothing-is-copied-from-an-illegal-target/gone:
    2026-04: pass
  "nothing-is-copied-from-an-illegal-target/still there":
    2026-04: pass
  nth-counter-trigger-fires-when-passed:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Robot Domination"
  nth-from-the-top-of-a-short-library:
    2026-04: pass
  oath-of-teferi-two-do-not-stack:
    2026-04: pass
  obeka-adds-upkeeps-without-untap-or-draw:
    2026-04: pass
  oblivion-ring-leaves-with-its-owner:
    2026-04: pass
  offering-reduces-coloured-mana-too:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't take an action using offering"
  offering-takes-off-the-mana-cost:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't take an action using offering"
  offspring-makes-a-small-copy/paid:
    2026-04: pass
  offspring-makes-a-small-copy/unpaid:
    2026-04: pass
  old-choice-does-not-serve-a-new-ability:
    2026-04:
      verdict: fail
      failure: "step 7: the engine never asked the question for \"Alex picks Quirion Elves\""
      reason: "XMage's Vesuvan Doppelganger takes no target for its upkeep ability, though the card says \"target creature\", so the position is not reached."
  older-opposition-agent-still-works:
    2026-04: pass
  omen-is-shuffled-in/countered:
    2026-04: pass
  omen-is-shuffled-in/resolves:
    2026-04: pass
  "on-serras-wings-both-legend-rules-at-once/keeps a pair":
    2026-04: pass
  "on-serras-wings-both-legend-rules-at-once/keeps one of each pair":
    2026-04:
      verdict: fail
      failure: "step 3: power of two is 3; zone of new is battlefield"
      reason: "XMage applies the legend rule to one pair after the other, and so spares a permanent; both should apply at once (704.3)."
  once-a-turn-goes-by-the-permanent:
    2026-04: pass
  once-a-turn-trigger-goes-by-the-ability:
    2026-04: pass
  "once-each-turn-survives-a-change-of-control/not used yet":
    2026-04: pass
  "once-each-turn-survives-a-change-of-control/used already":
    2026-04: pass
  one-at-a-time-actions-go-round-in-turn-order:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 16; Carissa's life is 19"
      reason: "XMage deals with Soulfire Eruption's targets in an order that varies, and so passes in some runs; the players should come in turn order (608.2f)."
  "one-block-is-one-event-or-two/becomes blocked":
    2026-04: pass
  "one-block-is-one-event-or-two/blocked by a creature":
    2026-04: pass
  one-blocker-each-combat:
    2026-04: pass
  one-blocker-takes-all-the-damage:
    2026-04: pass
  one-card-is-delved-only-once:
    2026-04: pass
  one-choice-serves-two-abilities:
    2026-04: pass
  one-creature-cannot-be-devoured-twice:
    2026-04: pass
  "one-creature-convokes-only-once/named twice":
    2026-04: pass
  "one-creature-convokes-only-once/sacrificed for mana":
    2026-04: pass
  "one-creature-convokes-only-once/tapped for mana":
    2026-04: pass
  "one-creature-convokes-only-once/two creatures":
    2026-04: pass
  one-damage-step-without-first-strike:
    2026-04: pass
  one-deathtouch-source-makes-damage-excess:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's hand is 0"
      reason: "XMage sees no excess damage when one of two sources has deathtouch; all but 1 should be excess (120.4a, 120.10)."
  one-draw-of-two-is-replaced:
    2026-04: pass
  one-effect-in-colour-and-bonus-layers:
    2026-04: pass
  one-effect-in-control-and-ability-layers:
    2026-04: pass
  one-empty-library-loses-for-the-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  one-event-triggers-once-for-each-occurrence:
    2026-04: pass
  one-face-is-named:
    2026-04: pass
  one-heads-frozen-life-total-binds-the-team/gaining:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  one-heads-frozen-life-total-binds-the-team/losing:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  one-jace-each:
    2026-04: pass
  one-land-a-turn:
    2026-04: pass
  one-legal-mode-can-be-chosen-three-times:
    2026-04: pass
  one-legal-target-word-is-enough:
    2026-04: pass
  one-loyalty-ability-a-turn:
    2026-04: pass
  one-mulligan:
    2026-04: pass
  one-of-two-kickers-kicks:
    2026-04: pass
  one-of-two-mana-abilities/plain:
    2026-04: pass
  one-of-two-mana-abilities/sacrificed:
    2026-04: pass
  one-of-two-targets-is-changed:
    2026-04: pass
  one-opponent-may-be-attacked-alone:
    2026-04: pass
  one-or-more-deal-damage-triggers-for-each-player:
    2026-04: pass
  "one-poison-counter-is-poisoned/not poisoned":
    2026-04: pass
  one-poison-counter-is-poisoned/poisoned:
    2026-04: pass
  one-possible-mode-is-chosen-three-times:
    2026-04: pass
  one-replacement-covers-two-losses:
    2026-04: pass
  "one-sacrifice-pays-one-cost/to itself":
    2026-04: pass
  "one-sacrifice-pays-one-cost/to the husk":
    2026-04: pass
  one-shot-effect-has-no-duration:
    2026-04: pass
  one-source-one-recipient-one-event:
    2026-04:
      verdict: fail
      failure: "step 7: Bianca's hand is 1"
      reason: "XMage triggers twice for damage that is redirected away and back; it is one event (603.2c)."
  one-target-for-two-modes:
    2026-04: pass
  one-teammates-two-spells-bring-the-day:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  one-word-target-needs-different-objects:
    2026-04: pass
  only-a-commanders-combat-damage-counts/combat:
    2026-04: pass
  "only-a-commanders-combat-damage-counts/other damage":
    2026-04: pass
  only-a-double-faced-card-returns-transformed:
    2026-04: pass
  only-a-land-card-is-played-as-a-land:
    2026-04: pass
  only-a-players-own-first-flips-are-won:
    2026-04: pass
  only-an-auras-controller-uses-its-ability:
    2026-04: pass
  only-attackers-can-be-blocked:
    2026-04: pass
  only-basic-lands-escape-the-limit:
    2026-04: pass
  only-before-attackers-are-declared/after:
    2026-04: pass
  only-before-attackers-are-declared/before:
    2026-04: pass
  only-before-blockers-are-declared/after:
    2026-04: pass
  only-before-blockers-are-declared/before:
    2026-04: pass
  only-black-mana-pays-for-x:
    2026-04: pass
  only-cards-in-your-own-hand:
    2026-04: pass
  only-combat-damage-is-commander-damage:
    2026-04: pass
  only-creatures-have-power:
    2026-04: pass
  only-double-faced-cards-transform:
    2026-04: pass
  "only-its-own-unattaching-triggers/another moves":
    2026-04: pass
  "only-its-own-unattaching-triggers/it is destroyed":
    2026-04: pass
  only-its-owner-casts-a-commander:
    2026-04: pass
  only-one-alternative-cost:
    2026-04: pass
  only-one-monarch:
    2026-04: pass
  only-opposing-planeswalkers-are-attacked:
    2026-04: pass
  only-planeswalkers-have-loyalty:
    2026-04: pass
  only-tapped-becomes-untapped:
    2026-04: pass
  only-the-active-player-discards-to-seven:
    2026-04: pass
  only-the-active-player-untaps:
    2026-04: pass
  only-the-battlefield-holds-permanents:
    2026-04: pass
  only-the-cast-face-is-judged:
    2026-04: pass
  only-the-chosen-half-is-judged:
    2026-04: pass
  only-the-controller-activates/controller:
    2026-04: pass
  only-the-controller-activates/opponent:
    2026-04: pass
  only-the-controller-sees-a-face-down-permanent:
    2026-04: pass
  only-the-flipper-wins-a-flip/lost:
    2026-04: pass
  only-the-flipper-wins-a-flip/won:
    2026-04: pass
  only-the-last-defense-counter-defeats-a-siege:
    2026-04: pass
  only-the-named-characteristic-is-checked/nonwhite:
    2026-04: pass
  only-the-named-characteristic-is-checked/white:
    2026-04: pass
  only-the-named-spells-gain-an-ability-as-cast/artifact:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Zinnia, Valley's Voice"
  only-the-named-spells-gain-an-ability-as-cast/creature:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Zinnia, Valley's Voice"
  only-the-opponents-side-can-be-attacked:
    2026-04: pass
  only-the-priority-holder-passes:
    2026-04: pass
  only-the-protector-blocks-for-a-battle:
    2026-04: pass
  only-the-searcher-sees-the-library:
    2026-04: pass
  only-those-who-searched-shuffle:
    2026-04: pass
  "only-untapped-becomes-tapped/already tapped":
    2026-04: pass
  only-untapped-becomes-tapped/untapped:
    2026-04: pass
  only-won-flips-of-yours-count/lost:
    2026-04: pass
  "only-won-flips-of-yours-count/the opponent wins":
    2026-04: pass
  only-won-flips-of-yours-count/won:
    2026-04: pass
  opening-hand-is-seven-cards:
    2026-04: pass
  opponent-chooses-a-spells-target:
    2026-04: pass
  opponent-chooses-an-abilitys-target:
    2026-04: pass
  opponent-chooses-the-mode:
    2026-04: pass
  opponent-is-the-other-player:
    2026-04: pass
  opponent-needs-a-target-to-choose:
    2026-04: pass
  opponent-of-a-winner-has-lost:
    2026-04: pass
  opponent-who-chooses-the-mode-is-that-player:
    2026-04: pass
  opposite-counters-cancel:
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
  optional-action-is-not-taken-if-its-payment-is-not-made:
    2026-04: pass
  optional-action-with-a-payment-is-taken-once-paid:
    2026-04: pass
  optional-cost-to-attack/exerted:
    2026-04: pass
  optional-cost-to-attack/not-exerted:
    2026-04: pass
  optional-draw-is-allowed-up-to-the-limit:
    2026-04: pass
  optional-draw-past-a-limit-cannot-be-chosen:
    2026-04:
      verdict: fail
      failure: "step 2: Alex's hand is 1"
      reason: "XMage offers an optional draw that a limit forbids; it can't be chosen (121.2b, 121.3)."
  optional-trigger-is-decided-on-resolution/declined:
    2026-04: pass
  optional-trigger-is-decided-on-resolution/taken:
    2026-04: pass
  orb-of-dreams-enters-untapped:
    2026-04: pass
  orb-of-dreams-stops-at-range:
    2026-04:
      verdict: fail
      failure: "step 4: tapped of Island is true"
      reason: "XMage has Orb of Dreams tap a land that enters out of range; it should enter untapped."
  oreskos-explorer-counts-on-resolution:
    2026-04: pass
  orims-chant-attackers-stay:
    2026-04: pass
  other-counters-trigger-no-chapter:
    2026-04: pass
  other-creatures-deal-no-commander-damage:
    2026-04: pass
  other-defenders-blockers-are-ignored:
    2026-04:
      verdict: fail
      failure: "step 3: the engine accepted \"Carissa blocks Craw Wurm with Mogg Flunkies\", which it must refuse"
      reason: "XMage counts another player's blocker as company for Mogg Flunkies, if that player happens to be asked first; it should not count (802.4b)."
  other-players-levitation-is-stamped-last:
    2026-04: pass
  other-triggers-do-not-keep-a-defeated-battle:
    2026-04: pass
  others-enter-tapped:
    2026-04: pass
  outer-event-is-replaced-first:
    2026-04: pass
  "outlast-taps-for-a-counter/end step":
    2026-04: pass
  "outlast-taps-for-a-counter/main phase":
    2026-04: pass
  outlaw-creature-types:
    2026-04: pass
  outlaws-you-control-are-permanents:
    2026-04: pass
  outnumber-counts-on-resolution:
    2026-04: pass
  outpost-siege-khans-follows-timing:
    2026-04: pass
  overabundance-is-a-mana-ability:
    2026-04:
      verdict: fail
      failure: "step 2: the stack is 1; Alex's life is 20"
      reason: "XMage puts Overabundance's damage on the stack; the whole ability is a mana ability and should resolve at once (605.1b, 605.4a)."
  overload-from-the-library:
    2026-04: pass
  overload-hits-each/overloaded:
    2026-04: pass
  overload-hits-each/plain:
    2026-04: pass
  overload-ignores-hexproof:
    2026-04: pass
  own-ability-affects-the-move:
    2026-04: pass
  own-cannot-applies-as-it-enters:
    2026-04: pass
  own-conditional-keyword-works-only-on-the-battlefield:
    2026-04: pass
  own-effects-still-force-a-sacrifice:
    2026-04: pass
  own-name-means-only-this-object:
    2026-04: pass
  owned-cards-leave-from-every-zone:
    2026-04: pass
  owner-chooses-for-a-card-in-hand/exile:
    2026-04: pass
  owner-chooses-for-a-card-in-hand/shuffle:
    2026-04: pass
  owner-does-not-change-with-control:
    2026-04: pass
  owner-orders-cards-put-on-top/island-on-top:
    2026-04: pass
  owner-orders-cards-put-on-top/mountain-on-top:
    2026-04: pass
  owner-orders-cards-that-die-together/bears-on-top:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Bianca chooses the order Grizzly Bears, then Gray Ogre\""
      reason: "XMage does not ask for the order of creatures that die together; their owner may arrange them (404.3)."
  owner-orders-cards-that-die-together/ogre-on-top:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Bianca chooses the order Gray Ogre, then Grizzly Bears\""
      reason: "XMage does not ask for the order of creatures that die together; their owner may arrange them (404.3)."
  pacifism-stops-an-attack/enchanted:
    2026-04: pass
  pacifism-stops-an-attack/freed:
    2026-04: pass
  parallel-thoughts-short-library:
    2026-04: pass
  pariah-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 5: damage of Wall of Stone is 6"
      reason: "XMage lets Pariah move a spell's and an ability's damage outside their controller's range; that damage should not be dealt."
  partial-search-still-shuffles:
    2026-04: pass
  partner-kinds-do-not-mix:
    2026-04: pass
  partner-with-searches:
    2026-04: pass
  partners-are-taxed-apart:
    2026-04: pass
  partners-combine-colour-identity/blue:
    2026-04: pass
  partners-combine-colour-identity/red:
    2026-04: pass
  partners-combine-colour-identity/white:
    2026-04: pass
  partners-must-be-legendary:
    2026-04: pass
  party-counts-a-creature-once:
    2026-04: pass
  party-has-one-of-each:
    2026-04: pass
  party-of-three:
    2026-04: pass
  passing-on-an-empty-stack-ends-the-step:
    2026-04: pass
  path-of-discovery-explores-separately:
    2026-04: pass
  pawprints-limit-the-modes:
    2026-04: pass
  pawprints-may-add-up-to-the-limit:
    2026-04: pass
  paying-a-permanents-mana-cost-ignores-x:
    2026-04: pass
  paying-all-of-ones-life:
    2026-04: pass
  paying-energy-removes-counters:
    2026-04: pass
  paying-life-for-an-effect:
    2026-04: pass
  paying-life-needs-enough:
    2026-04: pass
  paying-mana-leaves-the-rest-in-the-pool:
    2026-04: pass
  paying-to-end-a-licid-effect:
    2026-04: pass
  "paying-to-ignore-leonin-arbiter/does not pay":
    2026-04: pass
  paying-to-ignore-leonin-arbiter/pays:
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
  permanent-is-stamped-as-it-enters:
    2026-04: pass
  permanent-knows-how-its-spell-was-paid/kicked:
    2026-04: pass
  permanent-knows-how-its-spell-was-paid/not-kicked:
    2026-04: pass
  permanent-knows-that-it-escaped/escaped:
    2026-04: pass
  "permanent-knows-that-it-escaped/from the hand":
    2026-04: pass
  permanent-knows-that-its-madness-cost-was-paid:
    2026-04: pass
  permanent-only-on-the-battlefield:
    2026-04: pass
  "permanent-sacrificed-for-mana-cannot-be-tapped/the ironworks":
    2026-04: pass
  "permanent-sacrificed-for-mana-cannot-be-tapped/the rod":
    2026-04: pass
  permanent-spell-enters-under-its-controller/taken:
    2026-04: pass
  permanent-spell-enters-under-its-controller/unchanged:
    2026-04: pass
  permanent-spell-excludes-instants:
    2026-04: pass
  permanent-that-can-not-phase-out-stays:
    2026-04: pass
  permanent-that-cannot-enter-goes-to-the-graveyard:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's life is 21; zone of Clone is battlefield"
      reason: "XMage lets a Clone of Dryad Arbor enter under Worms of the Earth; it should go to the graveyard (608.3e)."
  permanent-with-no-types:
    2026-04: pass
  permission-for-creatures-allows-only-the-adventurer:
    2026-04: pass
  permission-for-instants-allows-only-the-adventure:
    2026-04: pass
  permission-once-a-turn:
    2026-04: pass
  permission-to-cast-finds-the-spell:
    2026-04: pass
  permission-to-play-finds-the-land:
    2026-04: pass
  permission-to-play-one-land-is-used-up:
    2026-04: pass
  persist-returns-once:
    2026-04: pass
  phased-in-creature-is-not-new:
    2026-04: pass
  phased-out-attacker-leaves-combat:
    2026-04: pass
  phased-out-creature-does-not-adapt:
    2026-04: pass
  phased-out-creature-does-not-become-monstrous:
    2026-04:
      verdict: fail
      failure: "step 7: power of Ill-Tempered Cyclops is 3"
      reason: "XMage makes a phased-out creature monstrous; it should be treated as if it did not exist (702.26b)."
  "phased-out-creatures-prepare-spell-can-not-be-cast/phased in":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Blazing Firesinger"
  "phased-out-creatures-prepare-spell-can-not-be-cast/phased out":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Blazing Firesinger"
  phased-out-equipment-is-not-attached:
    2026-04:
      verdict: fail
      failure: "step 5: attached_to of Bonesplitter is Grizzly Bears"
      reason: "XMage attaches a phased-out Equipment; it should be treated as if it did not exist (702.26b)."
  phased-out-escapes-wrath:
    2026-04: pass
  phased-out-is-not-counted:
    2026-04: pass
  phased-out-leaves-with-its-owner:
    2026-04: pass
  phased-out-misses-a-lasting-effect:
    2026-04: pass
  phased-out-permanent-is-not-moved-by-its-own-ability:
    2026-04: pass
  phased-out-until-skips-the-untap-step:
    2026-04: pass
  phases-come-in-order:
    2026-04: pass
  phasing-alternates:
    2026-04: pass
  phasing-does-not-unattach:
    2026-04: pass
  phasing-ends-for-as-long-as:
    2026-04:
      verdict: fail
      failure: "step 6: controller of Millstone is Alex"
      reason: "XMage keeps Aladdin's control effect when he phases out; that effect should end (702.26f)."
  phasing-happens-before-untapping:
    2026-04: pass
  phasing-happens-in-the-untap-step:
    2026-04: pass
  phasing-in-triggers-its-own-ability:
    2026-04: pass
  phasing-is-no-zone-change:
    2026-04: pass
  phasing-out:
    2026-04: pass
  phasing-out-trigger-looks-back:
    2026-04: pass
  phasing-twice-phases-once:
    2026-04: pass
  phasing-until-event-before-the-ability-resolves:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named The Moment"
  phasing-until-never-starts:
    2026-04: pass
  phasing-waits-for-its-controller:
    2026-04: pass
  phyrexian-gremlins-only-the-untap-step:
    2026-04: pass
  phyrexian-gremlins-targets-tapped-artifact:
    2026-04: pass
  "phyrexian-infiltrator-same-controller/opposing creature":
    2026-04: pass
  "phyrexian-infiltrator-same-controller/own creature":
    2026-04: pass
  phyrexian-mana-is-paid-with-mana-or-life/life:
    2026-04: pass
  phyrexian-mana-is-paid-with-mana-or-life/mana:
    2026-04: pass
  "phyrexian-mana-is-paid-with-mana-or-life/one of each":
    2026-04: pass
  phyrexian-symbol-counts-one:
    2026-04: pass
  phyrexian-symbol-needs-two-life:
    2026-04: pass
  piles-stay-in-the-library:
    2026-04: pass
  planar-controller-leaves/alone:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  planar-controller-leaves/with-the-next-player:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  plane-ignores-range-of-influence:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  plane-is-not-shuffled-into-a-restarted-deck:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  planeswalker-enters-with-its-loyalty/cast:
    2026-04: pass
  planeswalker-enters-with-its-loyalty/returned:
    2026-04: pass
  planeswalker-enters-with-printed-loyalty:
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
  planeswalker-that-can-be-a-commander:
    2026-04: pass
  planeswalker-that-was-not-cast-has-full-loyalty:
    2026-04: pass
  "planeswalker-types-are-subtypes/another blue spell":
    2026-04: pass
  planeswalker-types-are-subtypes/jace:
    2026-04: pass
  planeswalker-with-two-types:
    2026-04: pass
  planeswalkers-of-different-types:
    2026-04: pass
  platinum-angel-saves-the-team/opponent-cannot-win:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  platinum-angel-saves-the-team/teammate-cannot-lose:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  player-attacking-a-player:
    2026-04: pass
  player-can-have-an-ability:
    2026-04: pass
  player-effect-comes-after-the-layers:
    2026-04: pass
  player-orders-own-triggers:
    2026-04: pass
  player-orders-their-own-triggers/damage-first:
    2026-04: pass
  player-orders-their-own-triggers/life-first:
    2026-04: pass
  player-who-concedes-takes-no-mulligan:
    2026-04: pass
  player-who-has-left-cannot-be-targeted:
    2026-04: pass
  playing-a-card-covers-lands-and-spells:
    2026-04: pass
  playing-a-card-is-playing-a-land-or-casting-a-spell:
    2026-04: pass
  playing-a-card-means-land-or-spell:
    2026-04: pass
  "plot-as-a-sorcery/in combat":
    2026-04: pass
  "plot-as-a-sorcery/main phase":
    2026-04: pass
  plot-from-the-library:
    2026-04: pass
  plot-needs-an-empty-stack:
    2026-04: pass
  plotted-card-is-free-later:
    2026-04: pass
  plotting-triggers-from-exile:
    2026-04: pass
  plus-and-minus-counters-cancel:
    2026-04: pass
  plus-one-loyalty-is-putting-a-counter:
    2026-04: pass
  poisonous-triggers-on-combat-damage:
    2026-04: pass
  ponder-shuffle-includes-the-three:
    2026-04: pass
  populate-copies-a-creature-token:
    2026-04: pass
  power-artifact-free-stays-free:
    2026-04: pass
  power-starts-from-the-printed-numbers:
    2026-04: pass
  power-toughness-counters-add-up:
    2026-04: pass
  powerless-deathtouch-attacker-is-no-help-to-a-trampler:
    2026-04: pass
  powerstone-token:
    2026-04: pass
  precognition-field-normal-timing:
    2026-04: pass
  pregame-card-is-not-cast-while-searching:
    2026-04: pass
  pregame-window-guessed-from-zone-contents/keeps-the-second-hand:
    2026-04: pass
  pregame-window-guessed-from-zone-contents/redraws-again:
    2026-04: pass
  prepare-spell-goes-with-control-of-the-creature:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Blazing Firesinger"
  prepare-spell-ignores-copy-exceptions:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Encouraging Aviator"
  prepare-spell-is-not-cast-from-the-hand:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Adventurous Eater"
  prepared-copy-lasts-while-prepared/cast:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Encouraging Aviator"
  "prepared-copy-lasts-while-prepared/it leaves":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Encouraging Aviator"
  prepared-copy-lasts-while-prepared/unprepared:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Encouraging Aviator"
  prepared-only-once-and-only-with-a-spell/again:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Encouraging Aviator"
  "prepared-only-once-and-only-with-a-spell/no spell":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Encouraging Aviator"
  prevent-by-recipient-in-range:
    2026-04: pass
  prevent-by-source-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Standing Truce"
  prevented-combat-damage-draws-no-card/dealt:
    2026-04: pass
  prevented-combat-damage-draws-no-card/prevented:
    2026-04: pass
  prevented-damage-is-never-dealt:
    2026-04: pass
  prevented-damage-is-sent-back/prevented:
    2026-04: pass
  prevented-damage-is-sent-back/unpreventable:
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
  prevention-must-come-before-the-damage/afterwards:
    2026-04: pass
  "prevention-must-come-before-the-damage/in response":
    2026-04: pass
  prevention-side-effect-happens-once:
    2026-04: pass
  prevention-trigger-fires-once-for-simultaneous-damage:
    2026-04:
      verdict: fail
      failure: "step 5: the stack is 2"
      reason: "XMage's Selfless Squire triggers for each attacker; damage prevented at the same time should trigger it once (615.13)."
  prime-speaker-zegana-ignores-simultaneous-arrivals:
    2026-04: pass
  primeval-bounty-any-land-arrival:
    2026-04: pass
  priority-after-attackers:
    2026-04: pass
  priority-after-blockers/blocked:
    2026-04: pass
  priority-after-blockers/unblocked:
    2026-04: pass
  priority-after-combat-damage:
    2026-04: pass
  priority-at-beginning-of-combat:
    2026-04: pass
  priority-in-the-end-step:
    2026-04: pass
  priority-passes-in-turn-order:
    2026-04: pass
  priority-passes-on-leaving:
    2026-04: pass
  prison-barricade-kicked-attacks-later/kicked:
    2026-04: pass
  prison-barricade-kicked-attacks-later/unkicked:
    2026-04: pass
  prohibited-ability-cannot-be-activated:
    2026-04: pass
  "prohibited-spell-cannot-be-cast/not silenced":
    2026-04: pass
  prohibited-spell-cannot-be-cast/silenced:
    2026-04: pass
  proliferate-adds-one-of-each:
    2026-04: pass
  proliferate-poisons-a-team-once:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  proliferating-triggers:
    2026-04: pass
  promise-of-power-size-is-fixed:
    2026-04: pass
  propaganda-pay-in-each-combat:
    2026-04: pass
  proposed-spell-is-checked-with-its-x:
    2026-04: pass
  protection-from-a-card-type:
    2026-04: pass
  protection-from-a-player:
    2026-04: pass
  protection-from-each-colour/coloured:
    2026-04: pass
  protection-from-each-colour/colourless:
    2026-04: pass
  protection-from-each-opponent:
    2026-04: pass
  protection-from-everything-stops-all-damage:
    2026-04: pass
  protection-from-everything/damage:
    2026-04: pass
  protection-from-everything/target:
    2026-04: pass
  protection-from-two-colours/black:
    2026-04: pass
  protection-from-two-colours/red:
    2026-04: pass
  protection-prevents-untargeted-damage:
    2026-04: pass
  protection-sheds-an-aura:
    2026-04: pass
  protection-sheds-equipment:
    2026-04: pass
  protection-stops-blockers:
    2026-04: pass
  protection-stops-own-spells-too:
    2026-04: pass
  protector-is-the-defending-player:
    2026-04: pass
  prototype-is-cast-from-any-zone:
    2026-04: pass
  prototype-is-small-and-coloured:
    2026-04: pass
  provoke-untaps-and-forces-a-block:
    2026-04: pass
  "prowess-for-own-noncreature-spells/opposing instant":
    2026-04: pass
  "prowess-for-own-noncreature-spells/own creature":
    2026-04: pass
  "prowess-for-own-noncreature-spells/own instant":
    2026-04: pass
  prowess-twice:
    2026-04: pass
  "prowl-needs-a-shared-type/a Faerie hits":
    2026-04: pass
  "prowl-needs-a-shared-type/a Giant hits":
    2026-04: pass
  psychogenic-probe-empty-library:
    2026-04: pass
  public-and-hidden-zones:
    2026-04: pass
  pumped-creature-that-left-is-no-source:
    2026-04: pass
  putting-a-land-is-not-playing-it:
    2026-04: pass
  putting-a-land-uses-up-the-land-play:
    2026-04: pass
  putting-into-hand-from-an-empty-library-is-safe:
    2026-04: pass
  putting-into-hand-is-not-drawing:
    2026-04: pass
  pyroclasm-range-1:
    2026-04: pass
  pyroclasm-unequal-ranges/longer-range-casts:
    2026-04: pass
  pyroclasm-unequal-ranges/shorter-range-casts:
    2026-04: pass
  pyromancers-goggles-copy-keeps-x:
    2026-04: pass
  pyromancers-goggles-you-is-the-copys-controller:
    2026-04: pass
  quicksilver-elemental-face-down-without-morph:
    2026-04:
      verdict: fail
      failure: "step 5: power of Quicksilver Elemental is 3; toughness of Quicksilver Elemental is 4"
      reason: "In XMage Quicksilver Elemental stays 3/4 when a borrowed ability turns it face down; it should be 2/2 (708.2a)."
  quiet-contemplation-pays-on-resolution/declined:
    2026-04: pass
  quiet-contemplation-pays-on-resolution/paid:
    2026-04: pass
  rad-counters-mill-in-the-first-main-phase:
    2026-04: pass
  rain-of-salt-two-different-lands:
    2026-04: pass
  rakalite-repeats-in-a-turn:
    2026-04: pass
  rakshasa-vizier-exiled-instead:
    2026-04: pass
  rampage-counts-blockers-beyond-the-first/one:
    2026-04: pass
  rampage-counts-blockers-beyond-the-first/three:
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
  ravenous-draws-from-five/five:
    2026-04: pass
  ravenous-draws-from-five/four:
    2026-04: pass
  reach-blocks-a-flier:
    2026-04: pass
  read-ahead-may-start-at-the-first-chapter:
    2026-04: pass
  read-ahead-skips-chapters-only-on-its-first-turn:
    2026-04: pass
  read-ahead-skips-the-earlier-chapters:
    2026-04: pass
  read-ahead-starts-later:
    2026-04: pass
  reanimate-goes-by-the-card:
    2026-04: pass
  rebound-casts-and-does-not-play-a-land:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"not allowed"
      reason: "XMage does not offer a modal double-faced card again after Cast Through Time gave it rebound; it should (702.88a)."
  rebound-comes-back-once:
    2026-04: pass
  rebound-twice-returns-once:
    2026-04: pass
  "reconfigure-attaches-and-unattaches/not as an instant":
    2026-04:
      verdict: fail
      failure: "step 2: the engine accepted \"Alex activates Lizard Blades"
      reason: "XMage lets reconfigure target the Equipment itself; it needs another creature (702.151a)."
  reconfigure-attaches-and-unattaches/unattached:
    2026-04:
      verdict: fail
      failure: "step 2: the engine accepted \"Alex activates Lizard Blades"
      reason: "XMage lets reconfigure target the Equipment itself; it needs another creature (702.151a)."
  reconfigured-equipment-loses-every-creature-type:
    2026-04: pass
  recover-returns-or-exiles/paid:
    2026-04: pass
  recover-returns-or-exiles/unpaid:
    2026-04: pass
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
  redirection-to-what-is-gone-does-nothing:
    2026-04: pass
  redirections-apply-once-each:
    2026-04: pass
  reduction-applies-to-an-alternative-cost:
    2026-04: pass
  reduction-beyond-x-takes-the-generic-mana:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Consume Spirit, with X = 1, targeting Bianca\""
      reason: "XMage does not reduce the X of Consume Spirit; a reduction should apply to the whole generic cost (601.2f)."
  reduction-comes-off-a-black-only-x:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Consume Spirit, with X = 2, targeting Bianca\""
      reason: "XMage does not let a reduction come off an X that only black pays for; it may (601.2f)."
  reduction-leaves-one-mana/coloured:
    2026-04: pass
  reduction-leaves-one-mana/generic:
    2026-04: pass
  reduction-of-one-colour-leaves-another:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Infirmary Healer"
  "reflexive-trigger-follows-its-own-action/sacrificed to it":
    2026-04:
      verdict: fail
      failure: "step 3: the engine never asked the question for \"Alex picks Bianca\""
      reason: "XMage's Heart-Piercer Manticore triggers nothing after the sacrifice; a reflexive trigger should follow (603.12)."
  "reflexive-trigger-follows-its-own-action/sacrificed to something else":
    2026-04: pass
  reflexive-trigger-for-cards-exiled-this-way:
    2026-04: pass
  reflexive-trigger-for-repeated-payment:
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
  regenerated-creatures-counters-still-cancel/indestructible:
    2026-04: pass
  regenerated-creatures-counters-still-cancel/regenerating:
    2026-04: pass
  regenerating-a-tapped-creature-does-not-tap-it-again:
    2026-04: pass
  regenerating-removes-from-combat:
    2026-04: pass
  regeneration-clears-deathtouch:
    2026-04: pass
  regeneration-does-not-stop-sacrifice/destroyed:
    2026-04: pass
  regeneration-does-not-stop-sacrifice/sacrificed:
    2026-04: pass
  regeneration-removes-all-damage:
    2026-04: pass
  regeneration-removes-marked-damage:
    2026-04: pass
  regeneration-shield-lasts-the-turn/next-turn:
    2026-04: pass
  regeneration-shield-lasts-the-turn/used-once:
    2026-04: pass
  regeneration-shield-works-once:
    2026-04: pass
  reinforce-discards-for-counters:
    2026-04: pass
  remains-tapped-ends-when-the-source-leaves:
    2026-04: pass
  reminder-text-adds-no-colour-identity:
    2026-04: pass
  removed-attacker-does-not-skip-steps:
    2026-04:
      verdict: fail
      failure: "step 6: the step is end-combat"
      reason: "XMage skips the declare blockers step once the only attacker is gone; it is skipped only if none was declared (508.8)."
  "removed-from-combat-by-an-effect/left in":
    2026-04: pass
  removed-from-combat-by-an-effect/removed:
    2026-04: pass
  "renewed-faith-trigger-and-draw-are-separate/cycling countered":
    2026-04: pass
  "renewed-faith-trigger-and-draw-are-separate/trigger countered":
    2026-04: pass
  renown-happens-once:
    2026-04: pass
  renown-needs-the-creature:
    2026-04: pass
  repeated-mode-may-repeat-its-target:
    2026-04: pass
  repeating-an-optional-action-is-no-draw:
    2026-04: pass
  replaced-cost-is-still-paid:
    2026-04: pass
  replaced-countering-is-not-countering:
    2026-04: pass
  replaced-death-triggers-nothing/dies:
    2026-04: pass
  replaced-death-triggers-nothing/exiled:
    2026-04: pass
  replaced-draw-loses-its-follow-up:
    2026-04: pass
  replacement-skips-its-own-draws:
    2026-04: pass
  replacement-with-a-further-effect:
    2026-04: pass
  replicate-copies-for-each-payment/twice:
    2026-04: pass
  replicate-copies-for-each-payment/unpaid:
    2026-04: pass
  requirement-does-not-force-a-payment:
    2026-04: pass
  reselected-attacker-has-not-attacked-again:
    2026-04: pass
  reselection-stays-among-the-attackers-opponents:
    2026-04: pass
  reselection-stays-in-the-attackers-range:
    2026-04: pass
  resolved-bonus-fixes-its-set:
    2026-04: pass
  resolved-effect-is-stamped-when-it-resolves:
    2026-04: pass
  resolved-effect-outlives-its-caster:
    2026-04: pass
  resolving-spell-causes-its-discard:
    2026-04: pass
  resplendent-angel-not-teammates-life:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  "response-resolves-first/growth responds":
    2026-04: pass
  "response-resolves-first/shock responds":
    2026-04: pass
  restart-forgets-an-extra-turn-to-come:
    2026-04: pass
  restart-forgets-commander-tax-and-damage:
    2026-04: pass
  restart-forgets-poison-and-keeps-the-exiled:
    2026-04:
      verdict: fail
      failure: "step 7: Alex's battlefield is nothing"
      reason: "XMage shuffles the card that Karn exiled into its owner's new library; it should be left out of that deck (727.5)."
  restart-forgets-tokens-counters-and-extra-turns:
    2026-04: pass
  restart-ignores-range:
    2026-04: pass
  restart-leaves-out-the-departed:
    2026-04:
      verdict: fail
      failure: "step 9: controller of Hill Giant is none"
      reason: "XMage shuffles the card that Karn exiled into its owner's new library; it should be left out of that deck (727.5)."
  restarted-game-counts-its-own-players/three:
    2026-04: pass
  "restarted-game-counts-its-own-players/two left":
    2026-04:
      verdict: fail
      failure: "step 5: Alex's hand is 8"
      reason: "XMage has the starting player draw in a game restarted with two players left; that is a two-player game (727.1, 103.8a)."
  restarting-begins-a-new-game:
    2026-04: pass
  restoration-angel-keeps-borrowed-creature:
    2026-04: pass
  restricted-mana-pays-no-other-cost:
    2026-04: pass
  restricted-mana-pays-only-what-it-may:
    2026-04: pass
  restriction-for-one-defender-only:
    2026-04: pass
  results-table-has-edges/nine:
    2026-04: pass
  results-table-has-edges/one:
    2026-04: pass
  results-table-has-edges/ten:
    2026-04: pass
  results-table-has-edges/twenty:
    2026-04: pass
  "results-table-picks-one-row/bottom of the high row":
    2026-04: pass
  "results-table-picks-one-row/top of the low row":
    2026-04: pass
  retrace-costs-a-land-card:
    2026-04: pass
  returned-aura-chooses-without-targeting:
    2026-04:
      verdict: fail
      failure: "step 2: what Alex is offered is Grizzly Bears, Elvish Lookout and Black Knight"
      reason: "XMage offers a creature with protection from white for a returning Pacifism; only what it can legally enchant may be chosen (303.4f)."
  returning-with-a-counter-is-putting-a-counter:
    2026-04: pass
  returns-transformed/Clone:
    2026-04: pass
  returns-transformed/double-faced:
    2026-04: pass
  revealed-card-can-be-revealed-again:
    2026-04: pass
  revealed-cards-stay-in-the-hand:
    2026-04: pass
  revealed-cards-stay-in-view-during-casting:
    2026-04: pass
  "revealed-face-down-card-is-read-as-printed/creature card":
    2026-04: pass
  "revealed-face-down-card-is-read-as-printed/land card":
    2026-04: pass
  revealed-hands-are-seen-by-all:
    2026-04: pass
  revealed-top-card-follows-the-library:
    2026-04: pass
  "revealing-from-the-opening-hand/not revealed":
    2026-04: pass
  revealing-from-the-opening-hand/revealed:
    2026-04: pass
  reverse-damage-gains-what-it-prevents:
    2026-04: pass
  rider-counts-what-was-prevented:
    2026-04: pass
  rider-follows-at-once:
    2026-04: pass
  ring-at-its-fullest/four:
    2026-04: pass
  ring-at-its-fullest/three:
    2026-04: pass
  "ring-at-its-fullest/three and blocked":
    2026-04: pass
  ring-bearer-is-lost-with-control:
    2026-04: pass
  ring-gains-an-ability-each-time/once:
    2026-04: pass
  ring-gains-an-ability-each-time/twice:
    2026-04: pass
  ring-of-maruf-under-control/controlled-turn:
    2026-04:
      verdict: fail
      failure: "step 4: the case has no answer when Bianca"
      reason: "XMage shows the controlling player the sideboard and has them pick for Ring of Ma'rûf; they may not see it, so no card should be chosen."
  ring-of-maruf-under-control/her-own-turn:
    2026-04: pass
  ring-tempting-triggers:
    2026-04: pass
  risky-move-does-not-target:
    2026-04: pass
  roar-of-challenge-spares-those-unable:
    2026-04: pass
  rocket-launcher-countered-not-destroyed/countered:
    2026-04: pass
  rocket-launcher-countered-not-destroyed/resolved:
    2026-04: pass
  role-is-not-created-on-an-illegal-creature/protected:
    2026-04: pass
  role-is-not-created-on-an-illegal-creature/unprotected:
    2026-04: pass
  role-token-for-a-creature-that-has-left-is-not-created/gone:
    2026-04: pass
  "role-token-for-a-creature-that-has-left-is-not-created/still there":
    2026-04: pass
  roll-without-a-table:
    2026-04: pass
  rolling-a-die-triggers:
    2026-04: pass
  "room-door-unlocks-as-a-sorcery/in combat":
    2026-04: pass
  "room-door-unlocks-as-a-sorcery/main phase":
    2026-04: pass
  room-enters-with-the-cast-door/Glassworks:
    2026-04: pass
  "room-enters-with-the-cast-door/Shattered Yard":
    2026-04: pass
  room-has-the-mana-value-of-its-open-doors:
    2026-04: pass
  room-not-cast-is-locked:
    2026-04: pass
  royal-role-token:
    2026-04: pass
  rule-changing-effect-covers-latecomers:
    2026-04: pass
  rule-changing-effect-lets-go-of-what-no-longer-fits:
    2026-04: pass
  rules-text-adds-to-colour-identity:
    2026-04: pass
  sacrifice-cannot-be-regenerated:
    2026-04: pass
  sacrifice-cost-from-controlled-player:
    2026-04: pass
  sacrifice-cost-is-paid-though-the-card-is-exiled:
    2026-04: pass
  sacrifice-only-your-own:
    2026-04: pass
  sacrificed-source-still-deals-damage:
    2026-04: pass
  sacrificing-a-finished-saga-triggers-abilities:
    2026-04: pass
  "saddle-lasts-one-turn/in combat":
    2026-04: pass
  "saddle-lasts-one-turn/next turn":
    2026-04: pass
  saddle-lasts-one-turn/saddled:
    2026-04: pass
  saddling-creature-is-remembered:
    2026-04: pass
  saga-advances-in-its-controllers-main-phase:
    2026-04: pass
  saga-enters-with-its-first-chapter:
    2026-04: pass
  saga-gets-lore-in-the-first-main-phase:
    2026-04: pass
  saga-goes-after-its-last-chapter:
    2026-04: pass
  saga-without-chapters-gets-no-lore:
    2026-04: pass
  same-is-true-shares-only-the-listed-keywords:
    2026-04: pass
  same-life-counted-for-two-costs:
    2026-04: pass
  same-mode-only-when-allowed/allowed:
    2026-04: pass
  "same-mode-only-when-allowed/not allowed":
    2026-04: pass
  same-name-needs-a-name/named:
    2026-04: pass
  same-name-needs-a-name/nameless:
    2026-04: pass
  "same-object-thrice-is-not-a-single-target/one target":
    2026-04: pass
  "same-object-thrice-is-not-a-single-target/three targets":
    2026-04: pass
  "scavenge-gives-counters-for-power/end step":
    2026-04: pass
  "scavenge-gives-counters-for-power/main phase":
    2026-04: pass
  "scry-sorts-top-and-bottom/one down":
    2026-04: pass
  scry-sorts-top-and-bottom/swapped:
    2026-04: pass
  scry-together-in-turn-order:
    2026-04:
      verdict: fail
      failure: "step 2: Alex's library is Hill Giant and Grizzly Bears"
      reason: "XMage moves the first player's card before the second has decided; all should move together (701.22c)."
  scry-with-no-library-still-triggers:
    2026-04: pass
  scry-zero-is-no-scry:
    2026-04:
      verdict: fail
      failure: "step 3: counters of elves is 1 +1/+1"
      reason: "XMage triggers \"whenever you scry\" on a scry of 0; that is no scry (701.22b)."
  search-although-nothing-can-enter:
    2026-04: pass
  search-finds-only-what-fits:
    2026-04: pass
  search-for-a-quality-may-fail:
    2026-04: pass
  search-for-an-undefined-name:
    2026-04:
      verdict: error
      failure: "step 2: XMage threw java.lang.NullPointerException"
      reason: "XMage's Lobotomy throws an exception when no card was chosen; it should find nothing, and shuffle (701.23c)."
  search-for-any-card-must-find:
    2026-04: pass
  search-lets-only-the-wurm-be-cast:
    2026-04: pass
  "search-that-finds-nothing-still-counts/does not search":
    2026-04: pass
  search-that-finds-nothing-still-counts/searches:
    2026-04: pass
  search-that-is-forbidden-triggers-nothing/allowed:
    2026-04: pass
  search-that-is-forbidden-triggers-nothing/forbidden:
    2026-04: pass
  searches-by-two-players-are-two-searches:
    2026-04: pass
  searching-a-hand-shows-all-of-it:
    2026-04: pass
  searching-a-library-does-not-show-the-hand:
    2026-04: pass
  searing-blaze-landfall-replaces-both-amounts/landfall:
    2026-04: pass
  "searing-blaze-landfall-replaces-both-amounts/no land":
    2026-04: pass
  "second-blocker-entering-is-no-new-block/blocked before":
    2026-04: pass
  "second-blocker-entering-is-no-new-block/unblocked before":
    2026-04:
      verdict: fail
      failure: "step 5: Bianca's life is 20"
      reason: "In XMage afflict does not trigger when a token enters blocking an unblocked attacker; that makes it blocked (509.3c)."
  second-copy-effect-drops-the-extra-counters:
    2026-04:
      verdict: fail
      failure: "step 2: the case has no answer when Alex is asked which effect applies first"
      reason: "XMage offers Altered Ego's counters ahead of the copied Clone's own copy effect; a copy effect must apply first (616.1c)."
  second-copy-effect-drops-the-linked-trigger:
    2026-04:
      verdict: fail
      failure: "step 3: tapped of Clone is true"
      reason: "In XMage Wall of Stolen Identity still taps a creature after a second copy effect; its linked ability should not trigger (707.9g)."
  second-jace-beleren:
    2026-04: pass
  "second-main-phase-is-a-time-for-sorceries/end step":
    2026-04: pass
  "second-main-phase-is-a-time-for-sorceries/second main phase":
    2026-04: pass
  second-main-phase-is-counted-within-the-turn:
    2026-04: pass
  second-mode-needs-its-condition:
    2026-04: pass
  second-mulligan-bottoms-one:
    2026-04: pass
  second-turn-follows-the-chosen-starting-player:
    2026-04: pass
  see-the-unwritten-x-is-zero:
    2026-04: pass
  seedborn-muse-untaps-past-a-limit:
    2026-04: pass
  self-replacement-before-doubling:
    2026-04: pass
  self-replacement-before-exile:
    2026-04: pass
  selvala-compares-with-each-creature:
    2026-04: pass
  senseis-divining-top-gone-in-response:
    2026-04: pass
  set-card-type-replaces-the-old:
    2026-04: pass
  set-name-replaces-the-old-one:
    2026-04: pass
  set-size-drops-the-defining-ability:
    2026-04: pass
  "set-subtype-replaces-only-its-own-kind/creature type":
    2026-04: pass
  "set-subtype-replaces-only-its-own-kind/land type":
    2026-04: pass
  setting-each-players-life-affects-one-teammate:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  setting-life-is-a-gain-or-a-loss/down:
    2026-04: pass
  setting-life-is-a-gain-or-a-loss/up:
    2026-04: pass
  setting-one-players-life-sets-the-teams:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  setting-overrides-a-newer-defining-ability:
    2026-04: pass
  "settle-the-score-planeswalker-optional/none left":
    2026-04: pass
  settle-the-score-planeswalker-optional/one:
    2026-04: pass
  several-additional-costs-add-up:
    2026-04: pass
  "several-creatures-connive-one-at-a-time/one has died":
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialog for conniving in order"
  "several-creatures-connive-one-at-a-time/two controllers":
    2026-04: pass
  several-creatures-explore-one-at-a-time:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialogs for exploring in order"
  several-milled-cards-add-up:
    2026-04: pass
  shadow-meets-only-shadow:
    2026-04: pass
  shanna-zero-off-the-battlefield:
    2026-04: pass
  shard-token:
    2026-04: pass
  shared-fate-replaces-draw-with-empty-library:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's hand is 2; Alex's library is 0"
      reason: "XMage lets a player draw under Shared Fate when the opponent's library is empty; the draw should still be replaced (614.6)."
  shield-counter-stops-one-blow:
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
  shield-needs-no-choice-from-a-player-who-left:
    2026-04:
      verdict: fail
      failure: "step 3: the engine never asked the question for \"Bianca concedes while Bianca is being asked\""
      reason: "XMage does not ask which damage a shield prevents; the shielded player should choose (615.7)."
  shield-of-zero-prevents-nothing/one:
    2026-04: pass
  shield-of-zero-prevents-nothing/zero:
    2026-04: pass
  shield-rechecks-its-source:
    2026-04:
      verdict: fail
      failure: "step 7: Bianca's life is 20"
      reason: "XMage's Circle of Protection: Red prevents damage from a chosen source that is no longer red; it should be dealt."
  shield-spares-no-bystander:
    2026-04: pass
  shield-takes-no-more-than-a-source-deals:
    2026-04:
      verdict: fail
      failure: "step 4: the engine never asked the question for \"not allowed"
      reason: "XMage does not ask which simultaneous damage a shield prevents; the shielded player should choose (615.7)."
  shield-that-covers-all-asks-nothing:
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
  short-name-means-the-card-itself:
    2026-04: pass
  short-sideboard:
    2026-04: pass
  shrine-is-an-enchantment-type:
    2026-04: pass
  shroud-stops-everyone/controller:
    2026-04: pass
  shroud-stops-everyone/opponent:
    2026-04: pass
  shuffle-after-a-search:
    2026-04: pass
  shuffle-although-the-card-is-exiled:
    2026-04:
      verdict: fail
      failure: "step 6: Alex's shuffled is false"
      reason: "XMage does not shuffle when flashback exiles Black Sun's Zenith; the library should be shuffled all the same (701.24c)."
  shuffle-although-the-card-is-gone:
    2026-04:
      verdict: fail
      failure: "step 5: Alex's shuffled is false"
      reason: "XMage does not shuffle once Guile has left the graveyard; the library should be shuffled all the same (701.24c)."
  shuffle-and-put-on-the-bottom-at-once:
    2026-04: pass
  shuffle-and-put-on-top-at-once:
    2026-04:
      verdict: fail
      failure: "step 5: Alex's hand is a Plains of Alex's"
      reason: "XMage moves the two cards one at a time, in an order that varies, and so passes in some runs; the card put on top should always end there (701.24g)."
  shuffle-and-starting-player:
    2026-04:
      verdict: fail
      failure: "step 1: Alex's shuffled is true; Bianca's shuffled is true"
      reason: "XMage shuffles before the starting player is chosen; it should shuffle after, though play is the same either way."
  shuffle-in-no-cards:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's shuffled is false"
      reason: "XMage does not shuffle when Loaming Shaman targets no cards; the library should be shuffled all the same (701.24d)."
  shuffled-face-down-pile-may-not-be-looked-at:
    2026-04: pass
  shuffling-one-card-triggers:
    2026-04: pass
  sideboard-does-not-fill-the-deck:
    2026-04: pass
  sideboard-hidden-from-controller:
    2026-04: pass
  sideboard-is-outside-the-game:
    2026-04: pass
  sideboard-is-set-aside:
    2026-04: pass
  sideboard-of-fifteen-or-none:
    2026-04: pass
  sideboard-stays-out-of-the-deck:
    2026-04: pass
  sidisi-from-anywhere-in-library:
    2026-04: pass
  siege-is-a-battle-type:
    2026-04: pass
  siege-is-attacked-by-its-controller:
    2026-04: pass
  siege-is-defeated-only-by-its-own-counters:
    2026-04:
      verdict: fail
      failure: "step 5: zone of first is graveyard"
      reason: "XMage makes a defeated Siege's whole trigger optional; it should be exiled either way (310.11b)."
  siege-is-not-protected-by-its-controller:
    2026-04: pass
  siege-protector-is-a-chosen-opponent:
    2026-04: pass
  siege-waits-only-for-its-own-trigger:
    2026-04: pass
  sigarda-stops-forced-sacrifice:
    2026-04: pass
  signet-pays-a-cost-during-resolution:
    2026-04: pass
  signet-pays-a-cost-to-attack:
    2026-04: pass
  signet-pays-a-cost-to-block:
    2026-04: pass
  simultaneous-ends-give-simultaneous-returns:
    2026-04:
      verdict: fail
      failure: "step 9: Bianca's life is 24"
      reason: "In XMage only one of two creatures freed together sees the other enter; they should return at the same time (610.3d)."
  simultaneous-searches-are-open-at-once:
    2026-04:
      verdict: fail
      failure: "step 2: visible_to of Forest is none"
      reason: "In XMage players who search together do so one after the other; all should look at once (701.23i)."
  single-faced-copy-enters-untransformed-at-night:
    2026-04: pass
  single-faced-copy-of-a-siege-stays-exiled:
    2026-04:
      verdict: error
      failure: "step 4: XMage threw java.lang.IllegalArgumentException"
      reason: "XMage throws an exception when asked to cast a single-faced copy of a Siege transformed; the card should stay in exile (310.11b)."
  six-sided-die-runs-from-one-to-six/one:
    2026-04: pass
  six-sided-die-runs-from-one-to-six/six:
    2026-04: pass
  six-types-of-mana:
    2026-04: pass
  size-chosen-on-entry-is-zero-elsewhere:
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
  skipped-draw-step-never-happens:
    2026-04: pass
  skipped-step-loses-its-triggers:
    2026-04: pass
  skipped-upkeep-never-begins:
    2026-04: pass
  skittering-horror-goes-before-the-creature:
    2026-04: pass
  skulduggery-needs-both-targets:
    2026-04: pass
  skulk-slips-past-greater-power:
    2026-04: pass
  skyshroud-blessing-all-players-lands:
    2026-04: pass
  "snapcaster-mage-either-flashback/granted cost":
    2026-04:
      verdict: unsupported
      reason: "several abilities of Firebolt fit in XMage"
  "snapcaster-mage-either-flashback/printed cost":
    2026-04:
      verdict: unsupported
      reason: "several abilities of Firebolt fit in XMage"
  "sneak-returns-an-unblocked-attacker/blockers step":
    2026-04:
      verdict: fail
      failure: "step 5: Alex's hand is 1"
      reason: "In XMage Donatello's Technique draws nothing when cast with sneak; it should resolve as usual (702.190a)."
  "sneak-returns-an-unblocked-attacker/damage step":
    2026-04: pass
  sneaking-creature-enters-attacking:
    2026-04:
      verdict: fail
      failure: "step 5: tapped of Foot Ninjas is false; attacks of Foot Ninjas is none"
      reason: "In XMage a creature cast with sneak is not tapped and attacking; it should be (702.190b)."
  snow-goes-by-supertype:
    2026-04: pass
  snow-mana-spent-is-counted:
    2026-04: pass
  snow-symbol-needs-a-snow-source:
    2026-04: pass
  sorcerer-role-token:
    2026-04: pass
  sorcerers-wand-last-known-wizard:
    2026-04:
      verdict: fail
      failure: "step 4: Bianca's life is 19"
      reason: "XMage's Sorcerer's Wand deals 1 once the Wizard has died; its last known types should make that 2 (608.2h)."
  sorceries-wait-for-a-main-phase/first-main:
    2026-04: pass
  sorceries-wait-for-a-main-phase/second-main:
    2026-04: pass
  sorcerous-spyglass-reaches-the-hand/named:
    2026-04: pass
  "sorcerous-spyglass-reaches-the-hand/other name":
    2026-04: pass
  sorcery-acts-before-it-leaves-the-stack:
    2026-04: pass
  sorcery-back-face-cannot-enter:
    2026-04:
      verdict: fail
      failure: "step 8: the case has no answer when Alex is asked by siege to pick"
      reason: "XMage does not apply Mystic Reflection to a battle that would enter as a creature (614.12), so the position is not reached."
  sorcery-front-cannot-return:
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
  sorcery-timing-for-an-ability:
    2026-04: pass
  sorcery-with-two-spell-types:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Arcane Primer"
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
  soulbond-needs-both-on-resolution:
    2026-04: pass
  soulbond-pair-breaks-up:
    2026-04: pass
  soulbond-pairs-with-a-newcomer:
    2026-04: pass
  soulshift-returns-a-small-spirit:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex says yes\""
      reason: "XMage's soulshift returns the card without asking; its controller may decline (702.46a)."
  source-after-combat-damage-is-assigned:
    2026-04: pass
  source-in-the-command-zone/goblin:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  source-in-the-command-zone/plane:
    2026-04:
      verdict: unsupported
      reason: "XMage has no plane named Krosa"
  "source-means-in-any-zone/the creature":
    2026-04: pass
  "source-means-in-any-zone/the spell":
    2026-04: pass
  source-named-by-a-delayed-trigger:
    2026-04: pass
  source-named-by-a-waiting-shield:
    2026-04:
      verdict: fail
      failure: "step 6: the engine does not allow \"Bianca picks Hill Giant\""
      reason: "XMage does not offer a source that a waiting shield refers to once it is in a hand; it should be a legal choice."
  source-of-an-ability-is-its-object:
    2026-04: pass
  sources-own-damage-cannot-be-prevented:
    2026-04: pass
  spacecraft-commander-needs-a-size:
    2026-04: pass
  special-action-is-its-owners:
    2026-04: pass
  special-action-keeps-priority:
    2026-04: pass
  spectacle-needs-an-opponents-loss/caster:
    2026-04: pass
  spectacle-needs-an-opponents-loss/opponent:
    2026-04: pass
  speed-rises-once-a-turn:
    2026-04: pass
  speed-starts-at-one:
    2026-04: pass
  speed-stops-at-four:
    2026-04: pass
  spell-ability-is-followed-on-resolution:
    2026-04: pass
  spell-cant-target-itself:
    2026-04: pass
  spell-card-goes-on-the-stack-but-a-source-stays:
    2026-04: pass
  spell-cast-during-a-resolution:
    2026-04: pass
  spell-cast-during-resolution-must-be-of-the-kind-named:
    2026-04: pass
  spell-copy-keeps-its-mode:
    2026-04: pass
  spell-copy-keeps-x-and-is-not-cast:
    2026-04: pass
  spell-copy-off-the-stack-ceases-to-exist:
    2026-04: pass
  spell-copy-uses-the-originals-sacrifice:
    2026-04: pass
  spell-from-the-start-of-casting:
    2026-04: pass
  spell-goes-to-the-graveyard-last:
    2026-04: pass
  spell-has-its-cards-types:
    2026-04: pass
  spell-is-as-far-as-its-controller:
    2026-04: pass
  spell-is-no-mana-ability/countered:
    2026-04: pass
  spell-is-no-mana-ability/resolved:
    2026-04: pass
  spell-keeps-the-keyword-that-let-it-be-cast:
    2026-04:
      verdict: fail
      failure: "step 4: keywords of Shock is none"
      reason: "XMage's spell lacks the granted flashback with which it was cast; it should keep that ability (400.7g)."
  spell-loses-a-granted-keyword-that-it-did-not-use:
    2026-04:
      verdict: fail
      failure: "step 5: keywords of Shock is none"
      reason: "XMage's spell lacks the granted flashback with which it was cast; it should keep that ability (400.7g)."
  spell-loses-track-of-a-flickered-target:
    2026-04: pass
  spell-means-on-the-stack:
    2026-04: pass
  spell-targets-it-if-one-target-does/none:
    2026-04: pass
  "spell-targets-it-if-one-target-does/one of two":
    2026-04: pass
  spell-that-does-not-resolve-is-not-bought-back:
    2026-04: pass
  spell-that-exiles-itself-goes-on-resolving:
    2026-04: pass
  spell-until-it-is-countered:
    2026-04: pass
  spell-until-it-resolves/on-the-stack:
    2026-04: pass
  spell-until-it-resolves/resolved:
    2026-04: pass
  "spell-with-no-legal-target-does-nothing/target gone":
    2026-04: pass
  "spell-with-no-legal-target-does-nothing/target there":
    2026-04: pass
  spells-delayed-trigger-belongs-to-its-caster:
    2026-04: pass
  spellweaver-helix-casts-a-copy:
    2026-04: pass
  spirit-card-is-a-spirit-spell:
    2026-04: pass
  splice-adds-text-and-keeps-the-card:
    2026-04: pass
  splice-adds-to-a-spells-text:
    2026-04: pass
  splice-ends-off-the-stack:
    2026-04: pass
  splice-keeps-the-spells-colour:
    2026-04: pass
  "splice-needs-a-spell-of-its-kind/not Arcane":
    2026-04: pass
  "splice-needs-a-spell-of-its-kind/two cards":
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't splice several cards at once"
  spliced-text-names-the-host-spell:
    2026-04: pass
  splinter-may-leave-hidden-copies:
    2026-04: pass
  split-card-casts-either-half/Assault:
    2026-04: pass
  split-card-casts-either-half/Battery:
    2026-04: pass
  split-card-combines-off-the-stack:
    2026-04: pass
  split-card-has-both-halves-at-rest:
    2026-04: pass
  split-card-has-both-types:
    2026-04: pass
  split-card-is-one-card:
    2026-04: pass
  split-card-mana-value:
    2026-04: pass
  split-cost-keeps-its-symbols:
    2026-04: pass
  split-second-allows-special-actions:
    2026-04: pass
  split-second-stops-responses:
    2026-04: pass
  sporecrown-thallid-damage-turns-lethal:
    2026-04: pass
  sporemound-any-land-arrival:
    2026-04: pass
  spreading-seas-leaves-supertypes:
    2026-04: pass
  spy-kit-gives-every-name:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Spy Kit"
  "spy-kit-gives-only-nonlegendary-creature-card-names/back face":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Spy Kit"
  spy-kit-gives-only-nonlegendary-creature-card-names/legendary:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Spy Kit"
  spy-kit-gives-only-nonlegendary-creature-card-names/noncreature:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Spy Kit"
  spy-kit-gives-only-nonlegendary-creature-card-names/token:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Spy Kit"
  squad-copies-for-each-payment/twice:
    2026-04: pass
  squad-copies-for-each-payment/unpaid:
    2026-04: pass
  "standstill-gone-means-no-cards/exiled first":
    2026-04: pass
  standstill-gone-means-no-cards/sacrificed:
    2026-04: pass
  starting-life-is-twenty:
    2026-04: pass
  starting-player-acts-first-before-the-game:
    2026-04: pass
  starting-player-declares-first:
    2026-04: pass
  starting-player-draws/free-for-all:
    2026-04: pass
  starting-player-draws/team-vs-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant"
  starting-team-acts-first-before-the-game:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  starting-team-skips-its-first-draw:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  state-based-actions-have-no-controller:
    2026-04: pass
  state-based-actions-in-any-step:
    2026-04: pass
  state-based-actions-repeat-before-priority:
    2026-04: pass
  state-trigger-sees-a-passing-state:
    2026-04:
      verdict: fail
      failure: "step 4: types of Veiled Crocodile is Enchantment; power of Veiled Crocodile is none; toughness of Veiled Crocodile is none"
      reason: "XMage misses a hand that is empty only in the middle of a resolution; the state trigger should fire (603.8)."
  state-trigger-uses-the-stack/no-response:
    2026-04: pass
  state-trigger-uses-the-stack/saved:
    2026-04: pass
  state-trigger-waits-until-it-leaves-the-stack:
    2026-04: pass
  state-trigger-with-an-if:
    2026-04: pass
  stated-duration-ends-and-unstated-lasts:
    2026-04: pass
  static-abilities-do-not-use-the-stack:
    2026-04: pass
  static-ability-applies-without-the-stack:
    2026-04: pass
  static-ability-ends-with-its-source:
    2026-04: pass
  static-ability-stops-at-range:
    2026-04: pass
  static-ability-works-on-the-stack:
    2026-04: pass
  static-copy-effect-is-fixed-when-it-starts:
    2026-04: pass
  static-effect-ends-when-the-ability-is-lost:
    2026-04: pass
  static-effect-follows-its-text:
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
  static-prevention-takes-from-each-source:
    2026-04: pass
  static-prevention-takes-once-from-a-source:
    2026-04:
      verdict: fail
      failure: "step 3: damage of Daunting Defender is 0"
      reason: "XMage prevents 1 from each part of what one source deals at once; it should prevent 1 in all (615.10)."
  static-regeneration-works-every-time:
    2026-04: pass
  static-replacement-checks-the-source/made-white:
    2026-04: pass
  static-replacement-checks-the-source/red:
    2026-04: pass
  static-replacement-covers-a-source-that-left:
    2026-04: pass
  stating-a-quality-grants-no-ability:
    2026-04: pass
  station-by-toughness:
    2026-04: pass
  "station-charges-by-power/in combat":
    2026-04: pass
  "station-charges-by-power/main phase":
    2026-04: pass
  station-goes-by-power:
    2026-04: pass
  station-symbol-needs-its-counters:
    2026-04: pass
  station-symbol-without-a-size-gives-only-abilities:
    2026-04: pass
  status-outlasts-a-copy-effect:
    2026-04:
      verdict: unsupported
      reason: "no ability of Tomoya the Revealer says \"Exile target\" in XMage"
  steel-hellkite-token-has-mana-value-zero:
    2026-04: pass
  steel-hellkite-without-combat-damage:
    2026-04: pass
  steel-hellkite-x-is-zero:
    2026-04: pass
  steps-added-after-a-phase-wait-for-its-end:
    2026-04: pass
  still-lands-keeps-every-type:
    2026-04: pass
  stolen-anthem-works-for-its-new-controller:
    2026-04: pass
  stolen-commander-deals-commander-damage:
    2026-04: pass
  stolen-creature-endures-for-its-new-controller/counters:
    2026-04:
      verdict: fail
      failure: "step 5: counters of Fortress Kin-Guard is 1 +1/+1"
      reason: "XMage has the trigger's controller act when a stolen creature endures; the creature's controller should (701.63a)."
  stolen-creature-endures-for-its-new-controller/spirit:
    2026-04:
      verdict: fail
      failure: "step 5: the number of Spirit tokens on the battlefield (each is controlled by Bianca) is 0"
      reason: "XMage has the trigger's controller act when a stolen creature endures; the creature's controller should (701.63a)."
  stolen-creature-explores-for-its-new-controller:
    2026-04:
      verdict: fail
      failure: "step 5: Alex's hand is 1; Bianca's hand is nothing"
      reason: "XMage has the trigger's controller act when a stolen creature explores; the creature's controller should (701.44a)."
  stolen-creature-is-not-sacrificed-by-its-old-controller/kept:
    2026-04: pass
  stolen-creature-is-not-sacrificed-by-its-old-controller/stolen:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Hill Giant is graveyard; controller of Hill Giant is none"
      reason: "XMage sacrifices a creature that another player now controls; a player can sacrifice only their own (701.21a)."
  stolen-creature-is-summoning-sick:
    2026-04: pass
  stolen-creature-keeps-others-equipment:
    2026-04: pass
  stolen-creature-not-returned-when-thief-leaves:
    2026-04: pass
  stolen-siege-gets-a-new-protector:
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
  stonefury-counts-on-resolution:
    2026-04: pass
  storm-counts-a-departed-players-spell:
    2026-04: pass
  storm-counts-every-earlier-spell:
    2026-04: pass
  storm-counts-only-in-range:
    2026-04:
      verdict: fail
      failure: "step 6: Alex's life is 29"
      reason: "XMage's storm counts spells cast out of range; it should count only those in range."
  storm-makes-no-copies-for-a-player-who-left:
    2026-04:
      verdict: fail
      failure: "step 7: the stack is 1"
      reason: "XMage goes on making storm's copies for a player who has left; none should be made (800.4d)."
  storm-twice:
    2026-04: pass
  structural-collapse-takes-two-if-it-can:
    2026-04:
      verdict: fail
      failure: "step 2: what Bianca is offered is Darksteel Citadel and Shuko"
      reason: "XMage lets the only land be Structural Collapse's artifact; as much as possible must be sacrificed (609.3)."
  stun-counter-replaces-one-untap:
    2026-04: pass
  suffer-the-past-player-is-illegal:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Suffer the Past, with X = 2, targeting Grizzly Bears, Hill Giant and Bianca\""
      reason: "XMage's Suffer the Past targets only the player, and has the cards chosen as it resolves; they are targets too (601.2c)."
  summoning-sick-creature-can-block:
    2026-04: pass
  sunbirds-invocation-free-spell-goes-first/countered:
    2026-04: pass
  sunbirds-invocation-free-spell-goes-first/order:
    2026-04: pass
  sunburst-counts-colours/artifact:
    2026-04: pass
  sunburst-counts-colours/creature:
    2026-04: pass
  sunhome-double-strike-after-first:
    2026-04: pass
  support-may-have-no-targets:
    2026-04: pass
  support-targets-other-creatures/none:
    2026-04: pass
  support-targets-other-creatures/two:
    2026-04: pass
  surge-needs-an-earlier-spell:
    2026-04: pass
  surveil-extra-cards-count:
    2026-04: pass
  surveil-sorts-top-and-graveyard:
    2026-04: pass
  surveil-with-no-library-still-triggers:
    2026-04: pass
  surveil-zero-is-no-surveil:
    2026-04: pass
  suspect-has-menace-and-cannot-block/cleared:
    2026-04: pass
  suspect-has-menace-and-cannot-block/suspected:
    2026-04: pass
  suspected-creature-has-the-ability-not-to-block:
    2026-04:
      verdict: unsupported
      reason: "the engine does not report abilities of Person of Interest"
  suspected-creature-is-not-suspected-again:
    2026-04: pass
  suspend-counts-down-and-casts:
    2026-04: pass
  suspend-follows-the-cards-timing:
    2026-04: pass
  suspend-gives-haste-to-that-creature-spell-alone:
    2026-04: pass
  "suspend-obeys-casting-bans/after a spell":
    2026-04:
      verdict: fail
      failure: "step 3: the engine accepted \"Alex takes the special action of Search for Tomorrow using suspend\", which it must refuse"
      reason: "XMage allows suspending a card that Rule of Law bars from being cast; the ban should count (702.62c)."
  suspend-obeys-casting-bans/first:
    2026-04: pass
  suspended-artifact-gets-no-haste:
    2026-04: pass
  suspended-card-counts-only-its-own-upkeeps:
    2026-04:
      verdict: fail
      failure: "step 8: keywords of Durkwood Baloth is haste and suspend"
      reason: "In XMage a suspended creature keeps haste after another player has controlled it; that should end it (702.62a)."
  suspended-card-need-not-be-cast:
    2026-04: pass
  suspended-creature-has-haste:
    2026-04: pass
  suspended-land-is-played:
    2026-04:
      verdict: fail
      failure: "step 4: the engine never asked the question for \"Alex plays Dryad Arbor\""
      reason: "XMage does not offer a suspended land when its last time counter goes; it may be played (702.62a)."
  suspended-needs-a-time-counter:
    2026-04: pass
  suspending-costs-mana:
    2026-04: pass
  suspicious-bookcase-too-late-after-block:
    2026-04: pass
  svogthos-and-later-settings:
    2026-04:
      verdict: fail
      failure: "step 14: power of tomb is 10; toughness of tomb is 10"
      reason: "In XMage the size that Svogthos gives itself overrides a later Vivify; the later setting should win (613.4b, 613.7b)."
  "swampwalk-looks-at-the-defender/with a Swamp":
    2026-04: pass
  swampwalk-looks-at-the-defender/without:
    2026-04: pass
  swapped-aura-takes-the-same-host:
    2026-04: pass
  swift-kick-needs-both-targets:
    2026-04: pass
  switch-comes-after-counters:
    2026-04: pass
  switching-leaves-base-power-alone:
    2026-04: pass
  synthetic-destiny-counts-tokens:
    2026-04: pass
  tamiyo-x-must-be-zero:
    2026-04: pass
  "tangle-fixed-on-resolution/after attacks":
    2026-04: pass
  "tangle-fixed-on-resolution/before attacks":
    2026-04: pass
  tap-ability-waits-for-its-controllers-turn:
    2026-04: pass
  tap-ability-waits-out-summoning-sickness/later:
    2026-04: pass
  "tap-ability-waits-out-summoning-sickness/with haste":
    2026-04: pass
  tap-symbol-needs-an-untapped-ready-creature:
    2026-04: pass
  tapped-blocker-still-deals-damage:
    2026-04: pass
  tapped-creature-cannot-attack/tapped:
    2026-04: pass
  tapped-creature-cannot-attack/untapped:
    2026-04: pass
  tapped-creature-cannot-block/tapped:
    2026-04: pass
  tapped-creature-cannot-block/untapped:
    2026-04: pass
  tapped-creature-regenerates:
    2026-04: pass
  "tapped-for-mana-needs-a-mana-ability/mana ability":
    2026-04: pass
  "tapped-for-mana-needs-a-mana-ability/tapped by an effect":
    2026-04: pass
  tapped-for-mana-replacement-needs-the-tap-symbol:
    2026-04: pass
  tarfire-card-types:
    2026-04: pass
  target-creature-means-a-permanent:
    2026-04: pass
  target-moves-out-of-range:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's hand is 1; zone of Runeclaw Bear is hand; controller of Runeclaw Bear is none"
      reason: "XMage checks range only when targets are chosen; a target that has moved out of range should be illegal on resolution."
  target-of-a-spell-is-a-source:
    2026-04: pass
  target-stays-when-no-other-is-legal:
    2026-04: pass
  target-that-has-gone-can-be-changed:
    2026-04: pass
  targeted-ability-does-not-tap-for-mana:
    2026-04: pass
  targeted-ability-is-no-mana-ability:
    2026-04: pass
  targets-are-fixed-when-cast:
    2026-04: pass
  targets-must-be-in-range/ability:
    2026-04: pass
  targets-must-be-in-range/spell:
    2026-04: pass
  targets-only-counts-different-objects:
    2026-04: pass
  targets-only-that-creature/another:
    2026-04: pass
  targets-only-that-creature/both:
    2026-04: pass
  "targets-only-that-creature/only Zada":
    2026-04: pass
  tawnoss-coffin-gone-before-resolution:
    2026-04: pass
  tax-applies-to-an-alternative-cost:
    2026-04: pass
  team-draws-with-its-emperor:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  team-goes-with-its-emperor:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  team-life-pays-a-players-cost:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  team-loses-at-fifteen-poison/fifteen:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  team-loses-at-fifteen-poison/fourteen:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  team-loses-when-all-have-lost:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant"
  team-loses-with-fifteen-poison:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  team-shares-priority:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  team-with-no-life-loses:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teammate-does-not-split-the-piles:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant"
  teammate-is-not-an-opponent/carissa:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teammate-is-not-an-opponent/dana:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teammate-pays-no-toll-for-your-attacker:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  "teammates-each-get-their-other-counters/not poisoned":
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teammates-each-get-their-other-counters/poisoned:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teammates-frozen-life-total-is-their-own:
    2026-04:
      verdict: unsupported
      reason: "XMage has no team-vs-team variant"
  teammates-mulligan-separately:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teams-lose-together-is-a-draw:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  teferi-holds-instants-to-sorcery-timing:
    2026-04: pass
  teferis-protection-phases-in-after-departure:
    2026-04:
      verdict: fail
      failure: "step 8: phased_out of Grizzly Bears is false"
      reason: "In XMage what phased out under a player who has left phases in too soon; it should wait until their turn would have begun (702.26n)."
  temur-charm-restriction-follows-power/shrunk:
    2026-04: pass
  temur-charm-restriction-follows-power/unchanged:
    2026-04: pass
  ten-poison-and-not-nine:
    2026-04: pass
  ten-poison-counters-lose-the-game/nine:
    2026-04: pass
  ten-poison-counters-lose-the-game/ten:
    2026-04: pass
  tendershoot-dryad-no-blessing-on-the-stack/none:
    2026-04: pass
  tendershoot-dryad-no-blessing-on-the-stack/response:
    2026-04: pass
  tenth-counter-is-neither-the-ninth-nor-the-eleventh:
    2026-04: pass
  tenth-poison-counter-loses/nine:
    2026-04: pass
  tenth-poison-counter-loses/ten:
    2026-04: pass
  terastodon-pays-for-each-permanent-buried:
    2026-04: pass
  test-of-endurance-reads-the-teams-life:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  text-applies-before-bonuses:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  "text-change-alters-rules-text-but-no-name/the word in its name":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  "text-change-alters-rules-text-but-no-name/the word in its text":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  text-change-leaves-other-color-words:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  text-change-misses-granted-abilities:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  text-change-survives-resolution:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Sleight of Mind"
  text-change-until-end-of-turn:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Crystal Spray"
  thallid-soothsayer-sacrifices-itself:
    2026-04: pass
  that-creature-is-the-one-it-blocks:
    2026-04: pass
  that-creature-need-not-be-one:
    2026-04: pass
  that-many-counts-the-permanents-that-entered:
    2026-04: pass
  that-player-is-the-opponent-who-chose-the-mode:
    2026-04: pass
  the-antiquities-war-keeps-earlier-boosts:
    2026-04: pass
  the-army-you-amassed:
    2026-04: pass
  the-chosen-opponent-clashes-too:
    2026-04: pass
  the-monarch-is-the-player-with-the-designation/monarch:
    2026-04: pass
  "the-monarch-is-the-player-with-the-designation/no monarch":
    2026-04: pass
  the-one-attacker-is-the-one-that-must:
    2026-04: pass
  the-rack-keeps-its-player:
    2026-04: pass
  the-same-is-true-for-each-variant:
    2026-04: pass
  their-total-power-includes-what-survives:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 20; zone of Hill Giant is battlefield"
      reason: "XMage's Angrath, Minotaur Pirate destroys nothing with his last ability; he should destroy the opponent's creatures."
  thievery-takes-from-every-opponent:
    2026-04: pass
  thorn-elemental-all-or-nothing/blocker:
    2026-04: pass
  thorn-elemental-all-or-nothing/player:
    2026-04: pass
  those-creatures-include-the-ones-already-tapped:
    2026-04: pass
  thousand-year-storm-copy-keeps-division:
    2026-04: pass
  thousand-year-storm-copy-keeps-mode:
    2026-04: pass
  three-players-make-a-multiplayer-game:
    2026-04: pass
  through-the-breach-spliced-once:
    2026-04: pass
  through-the-breach-targets-after-splicing:
    2026-04: pass
  tied-clash-has-no-winner:
    2026-04: pass
  tied-vote-goes-as-the-card-says/death:
    2026-04: pass
  tied-vote-goes-as-the-card-says/tied:
    2026-04: pass
  tied-world-permanents-all-go:
    2026-04: pass
  "tiered-spell-pays-for-the-one-mode-chosen/first tier":
    2026-04: pass
  "tiered-spell-pays-for-the-one-mode-chosen/second tier":
    2026-04: pass
  time-lord-is-one-subtype:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  time-travel-adds-or-removes/adding:
    2026-04: pass
  time-travel-adds-or-removes/neither:
    2026-04: pass
  time-travel-adds-or-removes/removing:
    2026-04: pass
  time-travel-passes-over-cards-without-suspend:
    2026-04: pass
  token-attacks-the-player-that-the-effect-names:
    2026-04: pass
  "token-can-not-enter-blocking-a-departed-attacker/removed from combat":
    2026-04: pass
  "token-can-not-enter-blocking-a-departed-attacker/still attacking":
    2026-04: pass
  token-ceases-to-exist-after-triggering/dies:
    2026-04: pass
  "token-ceases-to-exist-after-triggering/returned to hand":
    2026-04: pass
  "token-copy-has-both-faces/copied first":
    2026-04: pass
  "token-copy-has-both-faces/transformed first":
    2026-04: pass
  token-copy-has-the-originals-name:
    2026-04: pass
  token-copy-of-a-front-face-enters-front-face-up:
    2026-04: pass
  token-copy-of-a-manifest-is-face-up:
    2026-04: pass
  token-copy-of-an-aura-gets-a-host:
    2026-04: pass
  token-copy-of-clone-has-one-face:
    2026-04: pass
  token-creature-type-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Artificial Evolution"
  token-dies-with-cards-that-are-put-in-order:
    2026-04: pass
  token-does-not-come-back:
    2026-04: pass
  token-doubling-is-for-its-controller:
    2026-04: pass
  token-has-only-what-it-was-given:
    2026-04: pass
  token-has-the-supertypes-it-is-given:
    2026-04: pass
  token-has-the-types-it-was-given:
    2026-04: pass
  token-is-a-permanent:
    2026-04: pass
  token-is-affected-like-any-permanent:
    2026-04: pass
  token-is-named-for-its-subtypes:
    2026-04: pass
  token-is-not-a-card/card:
    2026-04: pass
  token-is-not-a-card/token:
    2026-04: pass
  token-named-for-a-card:
    2026-04: pass
  token-off-the-battlefield-ceases-to-exist:
    2026-04: pass
  token-rules-text-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Sleight of Mind"
  token-that-cant-enter-is-not-created:
    2026-04:
      verdict: fail
      failure: "step 3: the number of objects on the battlefield (each is named Dryad Arbor) is 2"
      reason: "XMage creates a land token under Worms of the Earth; a token that can't enter should not be created (111.5)."
  tokens-created-with-it-include-those-of-earlier-turns:
    2026-04: pass
  too-few-cards-lose-a-restarted-game:
    2026-04: pass
  top-object-resolves-when-all-have-passed:
    2026-04: pass
  top-of-library-is-shown-to-whom-it-says:
    2026-04: pass
  torpor-orb-own-and-others:
    2026-04: pass
  "torpor-orb-stops-triggers-only-in-range/in range":
    2026-04: pass
  "torpor-orb-stops-triggers-only-in-range/out of range":
    2026-04:
      verdict: fail
      failure: "step 3: Alex's life is 20"
      reason: "XMage's Torpor Orb stops a trigger outside its controller's range; it should not reach it (801.10)."
  total-cost-is-locked-before-payment:
    2026-04: pass
  toxic-adds-poison:
    2026-04: pass
  toxic-adds-poison-to-combat-damage:
    2026-04: pass
  "toxic-needs-combat-damage-to-a-player/outside combat":
    2026-04: pass
  "toxic-needs-combat-damage-to-a-player/to a creature":
    2026-04: pass
  toxic-values-add-up:
    2026-04: pass
  training-needs-a-stronger-attacker/equal:
    2026-04: pass
  training-needs-a-stronger-attacker/greater:
    2026-04: pass
  trample-counts-a-fellow-attackers-damage:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex assigns 1 to Ironfist Crusher and 5 to Bianca\""
      reason: "XMage makes a trampler assign all of a blocker's lethal damage itself; another attacker's damage should count (702.19b)."
  trample-counts-another-attacker:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex assigns 1 to Grizzly Bears and 2 to Bianca\""
      reason: "XMage makes a trampler assign all of a blocker's lethal damage itself; another attacker's damage should count (702.19b)."
  trample-counts-anothers-deathtouch:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex assigns 6 to Bianca\""
      reason: "XMage makes a trampler assign all of a blocker's lethal damage itself; another attacker's damage should count (702.19b)."
  trample-counts-marked-damage:
    2026-04: pass
  trample-counts-only-that-blockers-damage:
    2026-04: pass
  trample-does-nothing-on-a-blocker:
    2026-04: pass
  trample-ignores-prevention:
    2026-04: pass
  "trample-needs-lethal-first/just lethal":
    2026-04: pass
  "trample-needs-lethal-first/more than lethal":
    2026-04: pass
  trample-needs-lethal-on-the-blocker:
    2026-04: pass
  trample-over-a-departed-planeswalker:
    2026-04:
      verdict: fail
      failure: "step 5: Bianca's life is 20"
      reason: "In XMage trample over planeswalkers deals nothing once the planeswalker is gone; the damage should go to the player (702.19e)."
  trample-over-planeswalkers:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex assigns 2 to Jace Beleren and 5 to Bianca\""
      reason: "XMage does not ask how to divide damage that tramples over a planeswalker; the attacker's controller should choose (702.19c)."
  trample-over-planeswalkers-may-stop-at-the-blocker:
    2026-04: pass
  "trample-over-planeswalkers-needs-its-loyalty/all to the planeswalker":
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex assigns 7 to Jace Beleren\""
      reason: "XMage does not ask how to divide damage that tramples over a planeswalker; the attacker's controller should choose (702.19c)."
  trample-over-planeswalkers-needs-its-loyalty/alone:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"not allowed"
      reason: "XMage does not ask how to divide damage that tramples over a planeswalker; the attacker's controller should choose (702.19c)."
  "trample-over-planeswalkers-needs-its-loyalty/at the player":
    2026-04: pass
  trample-over-planeswalkers-needs-its-loyalty/helped:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex assigns 1 to Jace Beleren and 6 to Bianca\""
      reason: "XMage does not ask how to divide damage that tramples over a planeswalker; the attacker's controller should choose (702.19c)."
  "trample-stops-at-a-planeswalker/planeswalker gone":
    2026-04: pass
  "trample-stops-at-a-planeswalker/too much damage":
    2026-04: pass
  trample-with-the-blocker-gone:
    2026-04: pass
  trampler-may-put-everything-on-one-blocker:
    2026-04: pass
  transcendence-saves-the-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  transform-is-not-turning-face-up:
    2026-04: pass
  transform-turns-the-card-over:
    2026-04: pass
  transformed-means-back-face-up:
    2026-04: pass
  transformed-permanent-copies-the-creature-not-the-adventure:
    2026-04: pass
  transforming-back-face-is-not-played:
    2026-04: pass
  transforming-keeps-effects:
    2026-04: pass
  transforms-into-triggers:
    2026-04: pass
  transmute-artifact-cheaper-is-free/equal:
    2026-04: pass
  transmute-artifact-cheaper-is-free/less:
    2026-04: pass
  "transmute-finds-the-same-mana-value/end step":
    2026-04: pass
  "transmute-finds-the-same-mana-value/main phase":
    2026-04: pass
  travelers-cloak-nonbasic-type/gate:
    2026-04: pass
  travelers-cloak-nonbasic-type/swamp:
    2026-04: pass
  treasure-token:
    2026-04: pass
  tribute-is-not-paid-if-counters-can-not-be-put:
    2026-04:
      verdict: fail
      failure: "step 3: keywords of Thunder Brute is trample and tribute"
      reason: "XMage counts tribute as paid although the creature could get no counters; it was not paid (702.104b)."
  tribute-is-paid-or-triggers/paid:
    2026-04: pass
  tribute-is-paid-or-triggers/unpaid:
    2026-04: pass
  trigger-cannot-choose-a-mode-without-a-target:
    2026-04: pass
  trigger-conditions-work-in-different-zones:
    2026-04: pass
  "trigger-divides-as-it-is-stacked/one each":
    2026-04: pass
  "trigger-divides-as-it-is-stacked/one target":
    2026-04: pass
  trigger-divides-as-it-is-stacked/uneven:
    2026-04: pass
  trigger-does-nothing-until-it-resolves:
    2026-04: pass
  trigger-doubler-doubles-only-what-it-names/dying:
    2026-04: pass
  trigger-doubler-doubles-only-what-it-names/entering:
    2026-04: pass
  trigger-doubler-ignores-a-land:
    2026-04: pass
  trigger-finds-the-card-it-moved-with/exiled:
    2026-04: pass
  trigger-finds-the-card-it-moved-with/left-there:
    2026-04: pass
  trigger-fires-on-event-partly-out-of-range/attacker-in-range:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 18"
      reason: "XMage's Calculating Lich never triggers, whatever the range; it should when attacker and defender are both in range."
  trigger-fires-on-event-partly-out-of-range/attacker-out-of-range:
    2026-04: pass
  trigger-from-a-cost-waits-until-the-spell-is-cast:
    2026-04: pass
  trigger-from-mana-that-adds-none-uses-the-stack:
    2026-04: pass
  trigger-goes-by-its-controllers-range:
    2026-04:
      verdict: fail
      failure: "step 3: Alex's life is 21"
      reason: "XMage triggers Soul Warden on a creature outside its controller's range; it should not trigger."
  trigger-has-no-more-targets-than-points:
    2026-04:
      verdict: fail
      failure: "step 2: the engine accepted \"Alex picks Hill Giant, Wall of Stone, Craw Wurm, Serra Angel, Grizzly Bears and Memnite\", which it must refuse"
      reason: "XMage lets Ureni's trigger have more targets than damage to divide; each needs at least 1 (603.3d)."
  trigger-is-offered-only-legal-targets:
    2026-04: pass
  trigger-keeps-its-controller:
    2026-04: pass
  trigger-linked-to-a-static-ability:
    2026-04: pass
  trigger-linked-to-entering-as-a-copy:
    2026-04: pass
  trigger-mode-is-chosen-on-the-stack:
    2026-04: pass
  trigger-on-a-final-chapter-goes-above-it:
    2026-04: pass
  trigger-on-a-trigger-goes-on-last:
    2026-04: pass
  trigger-on-an-ability-resolving:
    2026-04: pass
  trigger-still-affects-a-changed-object:
    2026-04: pass
  trigger-targets-as-it-goes-on-the-stack:
    2026-04: pass
  trigger-targets-must-be-in-range:
    2026-04: pass
  trigger-whose-targets-all-leave-is-removed:
    2026-04: pass
  trigger-with-no-mode-chosen-is-removed:
    2026-04:
      verdict: fail
      failure: "step 3: the stack is 1"
      reason: "XMage leaves a trigger on the stack for which no mode was chosen; it should be removed (603.3c)."
  trigger-with-no-target-is-removed:
    2026-04: pass
  triggered-mana-arrives-at-once:
    2026-04: pass
  triggered-mana-is-not-doubled:
    2026-04: pass
  triggered-mana-pays-for-the-spell-being-cast:
    2026-04: pass
  triggers-targets-must-fit-together:
    2026-04: pass
  trinisphere-does-not-count-life:
    2026-04: pass
  trinisphere-spares-abilities/ability:
    2026-04: pass
  trinisphere-spares-abilities/cheap:
    2026-04: pass
  trinisphere-spares-abilities/dear:
    2026-04: pass
  triskaidekaphobia-opponent-loses-first:
    2026-04: pass
  true-name-nemesis-under-control/own-removal:
    2026-04: pass
  true-name-nemesis-under-control/still-unblockable:
    2026-04: pass
  turn-based-actions-do-not-use-the-stack:
    2026-04: pass
  turn-draw-comes-before-priority:
    2026-04: pass
  turn-goes-on-without-its-player/end-step:
    2026-04: pass
  turn-goes-on-without-its-player/next-turn:
    2026-04: pass
  turned-face-down-is-a-blank-two-two:
    2026-04: pass
  turned-up-replacement-applies-at-once:
    2026-04: pass
  turning-face-down-again-changes-nothing/double-faced:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Cyber Conversion"
  "turning-face-down-again-changes-nothing/face down":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Cyber Conversion"
  "turning-face-down-again-changes-nothing/face up":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Cyber Conversion"
  turning-face-up-gives-a-new-timestamp:
    2026-04: pass
  turning-up-keeps-effects-and-is-not-entering:
    2026-04: pass
  twenty-one-commander-damage-loses/twenty:
    2026-04: pass
  twenty-one-commander-damage-loses/twenty-one:
    2026-04: pass
  two-activations-transform-once:
    2026-04: pass
  two-as-though-effects-combine:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Shaman's Trance"
  two-control-effects-player-leaves/newer-leaves-first:
    2026-04: pass
  two-control-effects-player-leaves/older-leaves-first:
    2026-04: pass
  two-cumulative-upkeeps-share-counters:
    2026-04: pass
  two-damage-doublers:
    2026-04: pass
  two-different-jaces:
    2026-04: pass
  two-generic-or-one-colored:
    2026-04: pass
  two-headed-giant-control-team:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-controller-sees-both-hands:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-shares-a-skip/step:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-shares-a-skip/turn:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-shares-an-extra-turn:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-shares-one-sideboard:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-skips-once-for-both:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-skips-the-first-draw:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-headed-giant-starts-at-thirty:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  two-instances-work-separately:
    2026-04: pass
  two-kickers-are-separate:
    2026-04: pass
  two-lifelinkers-are-two-gains:
    2026-04: pass
  two-lifelinkers-are-two-life-gains:
    2026-04: pass
  two-lore-counters-trigger-two-chapters:
    2026-04: pass
  two-mulligans:
    2026-04: pass
  two-must-attack-but-only-one-can:
    2026-04:
      verdict: fail
      failure: "step 3: the engine refused \"Alex attacks Bianca with other\""
      reason: "Of two creatures that must attack when only one may, XMage refuses the second alone; either should do (508.1d)."
  two-named-creatures-fight-each-other:
    2026-04: pass
  two-of-an-opponents-things-are-one-crime:
    2026-04: pass
  "two-or-colour-is-paid-either-way/all red":
    2026-04: pass
  two-or-colour-is-paid-either-way/mixed:
    2026-04: pass
  "two-or-colour-is-paid-either-way/no red":
    2026-04: pass
  two-orchards-give-each-other-nothing:
    2026-04: pass
  two-partners-lead-one-deck:
    2026-04: pass
  two-player-game-has-no-free-mulligan:
    2026-04: pass
  two-player-game-skips-the-first-draw:
    2026-04: pass
  two-players-are-not-multiplayer:
    2026-04: pass
  two-reductions-and-two-increases:
    2026-04: pass
  two-searches-before-a-shuffle-are-one:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 22; Bianca's hand is 2"
      reason: "XMage triggers twice for two searches before one shuffle; they should be one search (701.23h)."
  two-skips-skip-two:
    2026-04: pass
  two-state-triggers-wait-side-by-side:
    2026-04: pass
  two-switches-cancel:
    2026-04: pass
  two-targets-are-two-creatures:
    2026-04: pass
  two-that-cannot-attack-alone:
    2026-04: pass
  two-typecycling-abilities-find-their-own-types:
    2026-04: pass
  "two-untap-limits-both-count/one for both":
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialogs for untapping several permanents under a limit"
  "two-untap-limits-both-count/one for each":
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter has no translation for the dialogs for untapping several permanents under a limit"
  type-applies-before-abilities-and-bonuses:
    2026-04: pass
  typecycling-is-cycling:
    2026-04: pass
  typecycling-searches:
    2026-04: pass
  umbra-armor-takes-the-aura:
    2026-04: pass
  unattach-trigger-looks-back:
    2026-04: pass
  unattaching-as-a-cost:
    2026-04: pass
  unattaching-in-the-cleanup-step-gives-priority:
    2026-04: pass
  unblocked-trigger-waits-for-blocks/blocker-removed:
    2026-04: pass
  unblocked-trigger-waits-for-blocks/unblocked:
    2026-04: pass
  uncontrolled-infestation-already-tapped:
    2026-04: pass
  uncounterable-spell-is-not-countered-this-way:
    2026-04: pass
  uncrewed-vehicle-has-no-power:
    2026-04: pass
  undaunted-counts-opponents:
    2026-04: pass
  "undefined-mana-is-no-mana/a green permanent":
    2026-04: pass
  "undefined-mana-is-no-mana/no colored permanent":
    2026-04: pass
  undetermined-number-is-zero:
    2026-04: pass
  undying-returns-once:
    2026-04: pass
  unearth-for-one-turn/bounced:
    2026-04: pass
  "unearth-for-one-turn/end step":
    2026-04: pass
  "unearth-for-one-turn/not in combat":
    2026-04: pass
  unequal-ranges:
    2026-04: pass
  unfinished-casting-is-undone:
    2026-04: pass
  unleashed-creature-cannot-block/leashed:
    2026-04: pass
  unleashed-creature-cannot-block/unleashed:
    2026-04: pass
  unless-trigger-is-decided-on-resolution/paid:
    2026-04: pass
  unless-trigger-is-decided-on-resolution/unpaid:
    2026-04: pass
  unlocking-a-door-is-a-special-action:
    2026-04: pass
  unlocking-an-open-room-does-nothing:
    2026-04: pass
  unpaid-attack-is-undone-after-a-player-has-left:
    2026-04: pass
  "unpreparing-takes-the-copy-away/not prepared":
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Landscape Painter"
  unpreparing-takes-the-copy-away/prepared:
    2026-04:
      verdict: unsupported
      reason: "XMage has no card named Landscape Painter"
  unpreventable-damage-ignores-a-shield:
    2026-04: pass
  "unrevealed-face-down-creature-is-judged-face-down/face down":
    2026-04: pass
  "unrevealed-face-down-creature-is-judged-face-down/face up":
    2026-04: pass
  unscripted-flip-is-left-to-chance:
    2026-04: pass
  unspent-mana-is-gone-by-combat:
    2026-04: pass
  unspent-mana-is-lost-as-a-step-ends:
    2026-04: pass
  untap-limit-lets-exactly-one-untap:
    2026-04: pass
  untap-limit-that-is-not-passed:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Bianca is asked by Damping Field to pick"
      reason: "XMage lets a player spend Damping Field's one untap on an artifact that is untapped; the tapped one must untap (502.3)."
  untap-symbol-needs-a-tapped-creature:
    2026-04: pass
  untap-trigger-waits-for-the-upkeep/untap-trigger-below:
    2026-04: pass
  untap-trigger-waits-for-the-upkeep/untap-trigger-on-top:
    2026-04: pass
  untapped-attacker-still-deals-damage:
    2026-04: pass
  untapped-permanent-does-not-untap-again:
    2026-04: pass
  untapping-as-a-cost-needs-a-tapped-creature:
    2026-04: pass
  untargeted-choice-is-made-on-resolution:
    2026-04: pass
  untargeted-effect-reaches-shroud/damage:
    2026-04: pass
  untargeted-effect-reaches-shroud/sacrifice:
    2026-04: pass
  untargeted-objects-are-chosen-on-resolution:
    2026-04: pass
  until-end-of-combat-lasts-through-the-last-step:
    2026-04: pass
  until-event-before-the-ability-resolves:
    2026-04: pass
  until-event-before-the-trigger-resolves:
    2026-04: pass
  until-next-turn-effect-of-departed-player:
    2026-04: pass
  until-next-upkeep-of-a-departed-player:
    2026-04:
      verdict: fail
      failure: "step 7: keywords of Runeclaw Bear is forestwalk"
      reason: "XMage keeps an \"until your next upkeep\" effect of a departed player for ever; it should end when their turn would have begun."
  until-the-end-of-your-next-turn:
    2026-04: pass
  "until-your-next-end-step-ends-as-it-begins/end step":
    2026-04: pass
  "until-your-next-end-step-ends-as-it-begins/second main phase":
    2026-04: pass
  until-your-next-upkeep-ends-as-it-begins:
    2026-04: pass
  unused-replacement-does-nothing:
    2026-04: pass
  up-to-allows-no-targets:
    2026-04: pass
  up-to-four-modes-may-be-none:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex casts Moment of Reckoning\""
      reason: "XMage does not offer a spell with \"choose up to four\" when no mode has a target; it may be cast with none (700.2)."
  up-to-two-is-not-three:
    2026-04: pass
  up-to-two-may-be-one:
    2026-04: pass
  upkeep-trigger-fires-as-the-step-begins:
    2026-04: pass
  upkeep-trigger-is-on-the-stack-at-first-priority:
    2026-04: pass
  upkeep-trigger-is-on-the-stack-before-priority:
    2026-04: pass
  urborg-adds-a-land-type:
    2026-04: pass
  urzas-avenger-shrinks-for-the-turn:
    2026-04: pass
  vanishing-sacrifices-with-the-last-counter/entering:
    2026-04: pass
  "vanishing-sacrifices-with-the-last-counter/running out":
    2026-04: pass
  vanishing-without-a-number:
    2026-04: pass
  variable-bonus-is-fixed-on-resolution:
    2026-04: pass
  vehicle-has-power-only-as-a-creature:
    2026-04: pass
  venom-moved-after-blocks:
    2026-04: pass
  "vesuva-enters-tapped-only-as-a-copy/a copy":
    2026-04: pass
  "vesuva-enters-tapped-only-as-a-copy/no copy":
    2026-04: pass
  vigilance-attacks-untapped:
    2026-04: pass
  villainous-choice-is-one-option-only:
    2026-04: pass
  villainous-choice-may-be-impossible:
    2026-04: pass
  virtuous-role-token:
    2026-04: pass
  voice-of-all-token-copy:
    2026-04: pass
  void-maw-link-ignores-its-other-abilities:
    2026-04:
      verdict: unsupported
      reason: "the engine uses its own cards, and the case invents Grave Appetite"
  void-maw-link-needs-its-own-replacement/rest-in-peace:
    2026-04: pass
  void-maw-link-needs-its-own-replacement/void-maw:
    2026-04: pass
  void-maw-uses-only-its-own-exiles:
    2026-04: pass
  void-zero:
    2026-04: pass
  vote-for-permanents/majority:
    2026-04: pass
  vote-for-permanents/tied:
    2026-04: pass
  waiving-defender-waives-nothing-else:
    2026-04: pass
  "ward-counters-unless-paid/not paid":
    2026-04: pass
  "ward-counters-unless-paid/own spell":
    2026-04: pass
  ward-counters-unless-paid/paid:
    2026-04: pass
  ward-x-is-set-on-resolution:
    2026-04: pass
  warp-exiles-and-casts-later:
    2026-04: pass
  warp-in-an-opponents-turn:
    2026-04: pass
  warped-card-is-cast-and-not-played-as-a-land:
    2026-04:
      verdict: fail
      failure: "step 4: the engine refused \"Alex casts Akoum Warrior\""
      reason: "XMage does not let a modal double-faced card be cast in the turn after it was warped; it should be castable from exile (702.185a)."
  warped-permanent-leaves-at-an-opponents-end-step:
    2026-04: pass
  warriors-honor-not-later-creatures:
    2026-04: pass
  was-activated-this-turn:
    2026-04: pass
  wasteland-hits-only-nonbasic-lands:
    2026-04: pass
  wastes-is-no-land-type:
    2026-04:
      verdict: unsupported
      reason: "the engine does not report keywords of Grizzly Bears"
  waterbend-pays-only-its-own-part/seven:
    2026-04: pass
  waterbend-pays-only-its-own-part/six:
    2026-04: pass
  waterbend-taps-artifacts-too:
    2026-04: pass
  waterbend-x-may-all-be-paid-by-tapping:
    2026-04:
      verdict: fail
      failure: "step 1: the engine refused \"Alex activates katara, with X = 3, paying with Grizzly Bears"
      reason: "XMage does not offer a waterbend X ability to a player with no mana; tapping creatures may pay all of it (701.67a)."
  waterbending-can-be-paid-during-a-resolution:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex says yes, paying with Grizzly Bears"
      reason: "XMage does not offer \"unless you waterbend\" to a player with no mana; tapping creatures may pay all of it (701.67a)."
  web-slinging-costs-mana-too:
    2026-04: pass
  web-slinging-returns-a-tapped-creature:
    2026-04: pass
  what-goes-to-the-graveyard/countered:
    2026-04: pass
  what-goes-to-the-graveyard/destroyed:
    2026-04: pass
  what-goes-to-the-graveyard/discarded:
    2026-04: pass
  what-goes-to-the-graveyard/sacrificed:
    2026-04: pass
  what-is-no-longer-a-creature-does-not-fight:
    2026-04: pass
  whenever-you-attack-is-not-an-opponents-attack:
    2026-04: pass
  whenever-you-attack-triggers-once/none:
    2026-04: pass
  whenever-you-attack-triggers-once/two:
    2026-04: pass
  whenever-you-cycle-ignores-opponents:
    2026-04: pass
  white-ward-spares-itself:
    2026-04: pass
  who-proliferates-puts-the-counters:
    2026-04: pass
  whole-draw-instruction-is-replaced:
    2026-04: pass
  wicked-role-token:
    2026-04: pass
  willbender-same-target-twice:
    2026-04: pass
  win-effect-ends-whole-game-despite-range:
    2026-04: pass
  win-under-limited-range:
    2026-04: pass
  windborn-muse-costs-add-up:
    2026-04: pass
  winning-ends-the-game:
    2026-04: pass
  winning-spares-teammates:
    2026-04:
      verdict: unsupported
      reason: "XMage has no emperor variant"
  winning-takes-out-opponents-in-range:
    2026-04: pass
  wish-finds-only-own-sideboard:
    2026-04: pass
  wishes-find-nothing-in-commander:
    2026-04:
      verdict: unsupported
      reason: "XMage has no sideboard in Commander"
  wither-and-infect-damage-is-counters/infect:
    2026-04: pass
  wither-and-infect-damage-is-counters/wither:
    2026-04: pass
  wither-counters-are-no-effect:
    2026-04:
      verdict: fail
      failure: "step 4: counters of Wall of Stone is 6 -1/-1"
      reason: "XMage's Doubling Season doubles the counters from combat damage with wither; they come from no effect (120.3d, 614.16)."
  wither-damage-still-has-deathtouch:
    2026-04: pass
  wither-does-not-poison:
    2026-04: pass
  wither-gives-a-planeswalker-no-counters:
    2026-04: pass
  wither-last-known:
    2026-04:
      verdict: fail
      failure: "step 4: damage of Hill Giant is 1; counters of Hill Giant is 0 -1/-1"
      reason: "XMage forgets the wither that Equipment gave a source which has left; its last known abilities should count (702.80b)."
  wither-leaves-counters:
    2026-04: pass
  wither-on-a-spell:
    2026-04: pass
  wither-twice-counts-once:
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
  word-of-command-shows-the-hand-first:
    2026-04: pass
  world-rule-ignores-other-permanents:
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
  world-supertype-brings-the-world-rule:
    2026-04: pass
  worldslayer-destroys-its-bearer:
    2026-04: pass
  worship-changes-the-result-not-the-damage:
    2026-04: pass
  wurm-is-cast-only-in-a-search:
    2026-04: pass
  "wurm-is-not-cast-while-searching-another-library/another library":
    2026-04: pass
  "wurm-is-not-cast-while-searching-another-library/own library":
    2026-04: pass
  x-chosen-on-resolution:
    2026-04: pass
  x-counts-only-on-the-stack:
    2026-04: pass
  x-defined-by-text-is-counted-on-resolution:
    2026-04: pass
  x-in-a-mana-ability:
    2026-04: pass
  x-in-a-morph-cost:
    2026-04: pass
  x-is-announced-on-casting:
    2026-04: pass
  x-is-chosen-and-paid-on-casting:
    2026-04: pass
  x-is-zero-when-cast-for-free:
    2026-04: pass
  x-of-another-object:
    2026-04: pass
  x-of-zero-gets-under-a-ban-on-a-mana-value:
    2026-04:
      verdict: unsupported
      reason: "the XMage adapter can't start Sanctum Prelate with a chosen number"
  x-of-zero-needs-no-black-mana:
    2026-04: pass
  yixlid-jailer-scarwood-treefolk:
    2026-04:
      verdict: fail
      failure: "step 3: tapped of Scarwood Treefolk is false"
      reason: "XMage has Scarwood Treefolk enter untapped from a graveyard under Yixlid Jailer; on the battlefield it has its ability, so it should enter tapped."
  you-attack-a-player-is-not-anothers-attack:
    2026-04: pass
  you-get-no-steps-in-another-players-turn:
    2026-04: pass
  you-in-a-static-ability-follows-control:
    2026-04: pass
  you-is-not-a-target:
    2026-04: pass
  "young-hero-role-token/toughness four":
    2026-04: pass
  "young-hero-role-token/toughness three":
    2026-04: pass
  your-commander-is-either:
    2026-04: pass
  your-commander-is-found-in-any-zone:
    2026-04: pass
  your-next-spell-is-not-an-opponents:
    2026-04: pass
  your-team-includes-teammates:
    2026-04:
      verdict: unsupported
      reason: "XMage has no two-headed-giant variant"
  zero-cost-spell-must-be-cast:
    2026-04: pass
  zero-damage-is-not-increased/one:
    2026-04: pass
  zero-damage-is-not-increased/zero:
    2026-04: pass
  zero-damage-triggers-nothing/one:
    2026-04: pass
  zero-damage-triggers-nothing/zero:
    2026-04: pass
  "zero-life-loses-and-the-opponent-wins/below zero":
    2026-04: pass
  "zero-life-loses-and-the-opponent-wins/one life":
    2026-04: pass
  zero-life-loses-and-the-opponent-wins/zero:
    2026-04: pass
  zero-loyalty-goes-to-owners-graveyard:
    2026-04: pass
  zero-toughness-during-resolution-is-survived:
    2026-04: pass
  zero-toughness-ignores-regeneration:
    2026-04: pass
  zero-toughness-is-not-destruction/destroyed:
    2026-04: pass
  "zero-toughness-is-not-destruction/no toughness":
    2026-04: pass
  "zone-change-trigger-asks-whose-spell-caused-it/opponents spell":
    2026-04: pass
  "zone-change-trigger-asks-whose-spell-caused-it/own spell":
    2026-04: pass
  "zone-change-trigger-loses-a-card-that-moved-on/exiled first":
    2026-04: pass
  "zone-change-trigger-loses-a-card-that-moved-on/still there":
    2026-04: pass
  zone-restriction-works-everywhere:
    2026-04: pass
digests:
  2026-04:
    a-copy-for-each-of-several-creatures: "9dd2ec68c2c1"
    a-food-is-the-only-way-with-two-cards: dff72a24512e
    a-land-in-play-is-not-played: a777dc6d4752
    a-pile-may-be-empty: "0e6a9357be07"
    a-spell-was-warped/cast: "0e9e3d343b88"
    a-spell-was-warped/warped: e331a1ac155a
    a-team-starts-together: "0e9de4732971"
    a-trigger-for-each-counter: "330d06295f60"
    abilities-apply-before-bonuses: a8abddd95326
    abilities-make-a-creature-a-target/activated: "5880ea6c73b7"
    abilities-make-a-creature-a-target/triggered: "2bf72936fbae"
    abilities-work-only-on-the-battlefield: "3fe7721ea92d"
    ability-can-be-activated-on-opponents-turn-in-response: ba09a22ac7b5
    ability-copy-has-the-same-source: d9a879f2010d
    ability-costs-are-totalled-like-spell-costs: "1f5acf6cdc0e"
    ability-discount-spares-spells: "25a88e3d1f67"
    ability-gained-as-a-spell-is-cast: a885526dfa44
    ability-gained-in-copying-is-copiable: f70c220e8cb7
    ability-granted-by-an-effect: c4b95c24f907
    ability-granted-with-a-permission-lasts: ab496f7b4c67
    ability-is-countered-only-by-what-counters-abilities: "6efff8ed2b79"
    ability-may-say-that-it-resolves-anyway: "76d244e81f7f"
    ability-needs-a-legal-target: "10da9fec08ea"
    ability-on-the-stack-is-not-a-source: "728e7f19ba9b"
    ability-on-the-stack-is-not-a-spell: "8d6a3ad5fd56"
    ability-outlives-its-source: "439ce5761243"
    ability-outlives-its-sources-owner/controller-leaves: "32e73f57dee4"
    ability-outlives-its-sources-owner/owner-leaves: ef0a3cf0f285
    ability-tracks-its-source-through-a-new-name: e134ba8850a5
    ability-works-only-in-the-zone-it-leaves: "150b5ee6ee03"
    ability-works-outside-the-named-zone: c87ce216c364
    abilitys-controller-puts-the-adapt-counters: "1971eef9a136"
    abilitys-controller-puts-the-monstrosity-counters: bc3ceaf02a64
    abomination-of-gudul-revealed-on-leaving: "35dec33964c9"
    absolute-grace-all-creatures: e0d8c676a264
    absorb-prevents-some-damage: "68fa0d76cbd5"
    abundant-maw-emerge-from-a-token: "276ceb0d740c"
    act-of-treason-caster-leaves: "590b281f5357"
    action-after-a-skip-waits-for-a-real-turn: "2e0d950c931a"
    action-on-many-objects-is-simultaneous: "6a25fb73d6aa"
    activate-only-in-range: "03f7c6103aa7"
    activated-ability-does-not-keep-a-defeated-battle: "96794b589247"
    activated-ability-stays-with-who-activated-it: "fec6b157dea2"
    activated-ability-targets: ad98cf5d52f9
    activated-this-turn/activated: "410f19a3d4cc"
    "activated-this-turn/not activated": "68f65f8af5bd"
    activation-cost-is-paid-at-once: fdef3242755d
    activator-picks-the-opponent-who-chooses: "65b2b2e1b1fe"
    active-player-becomes-the-planar-controller: "545ef5de2c24"
    active-player-draws-first: "8c4809dfd5de"
    active-player-has-priority-after-opponents-spell: ab623d8493ba
    active-player-is-whose-turn-it-is: "2e53a48034ec"
    active-player-starts-each-main-phase: a084b2d61264
    active-players-levitation-is-stamped-first: "90d8389a1ecd"
    active-players-trigger-goes-lowest: bd59b9ec384f
    active-players-triggers-go-on-first: cc28d79fe657
    active-team-draws-first: "8df3cada8c30"
    adapt-ignores-other-counters: f08579462bb0
    adapt-needs-no-counters: "6e4a114ea824"
    added-main-phase-is-not-precombat: daa6d34197a4
    added-types-keep-the-defining-ability: a2ce3f2f28c6
    adding-generic-symbols-gives-colorless: cebb54a2aefb
    adding-hybrid-symbol-gives-one-half: c754d797368f
    adding-phyrexian-symbol-gives-its-color: "32ac2783b960"
    adding-snow-symbol-gives-colorless: "058dc9275b0f"
    additional-cost-is-an-ability: "31dbeffa3822"
    additional-cost-is-paid-with-the-mana-cost: fc951dde1351
    additional-triggers-add-up: "8e32ca81b4b5"
    adeliz-trigger-outlives-spell/countered: "89bca65dddef"
    adeliz-trigger-outlives-spell/first: "82abacd52902"
    adventure-adds-to-colour-identity: "01d62516a985"
    adventure-has-its-own-timing: "61c1c29c0bf4"
    adventure-is-itself-only-on-the-stack: "655dc185eaad"
    adventure-name-can-be-chosen: "4701edb0a95b"
    adventure-then-creature: "5b165df89505"
    adventurer-is-one-card: "454bf50edcd8"
    adventuring-gear-any-land-arrival: "83d17fbec7ea"
    affectionate-indrik-fight-chosen-on-resolution/declines: "14e80fa3fc28"
    affectionate-indrik-fight-chosen-on-resolution/fights: "6a7c4bb06951"
    affinity-counts-your-artifacts: fdea443358d8
    affinity-twice-reduces-twice: "218fdd0684c9"
    afflict-costs-life-for-blocking: "7ccaea658674"
    after-a-draw-the-same-player-chooses: ac849033c7aa
    "after-blockers-and-no-later/a combat without attackers": c1c3ac9fa1c2
    after-blockers-and-no-later/blockers: "91bad1f0fe6d"
    "after-blockers-and-no-later/second main phase": "29cf21999f26"
    after-blockers-needs-a-blockers-step/attack: fa91b8783748
    after-blockers-needs-a-blockers-step/no-attack: "39294e43b6a0"
    after-the-upkeep-step: "695f229deb5b"
    after-upkeep-means-after-the-first: f49711705c3b
    afterlife-leaves-spirits: c9e7c97874cc
    aftermath-needs-no-other-permission: "424dbe74b8ea"
    aftermath-only-from-the-graveyard: a3bef9bfd34f
    airbent-card-is-cast-for-two: "79fe8a805873"
    airbent-land-can-not-be-played: a18237caa75c
    ajanis-pridemate-not-teammates-life: "45d2b096b8b3"
    akki-rockspeaker-mana-is-forced-and-fades: "0a703481a779"
    alabaster-dragon-owners-library: "2f4591ac3352"
    all-choose-before-anyone-sacrifices: "be417d41b71e"
    all-combat-damage-must-be-assigned: cf28dc81d58a
    all-damage-is-excess-once-damage-is-lethal: "7daec7d9aff1"
    all-lose-together-is-a-draw: "857959305d0d"
    all-your-life-may-be-paid: e20b89bb3f1b
    "already-attached-spares-nothing-that-comes-later/green Equipment can not be moved there": d6f8d85188ee
    "already-attached-spares-nothing-that-comes-later/later Equipment that turns green falls off": de58f8e2e431
    alternative-cost-does-not-change-mana-cost: "9231ef501716"
    "alternative-cost-replaces-the-mana-cost/alternative cost": "12ddc08aba32"
    "alternative-cost-replaces-the-mana-cost/mana cost": "034026206526"
    alternative-costs-work-from-any-zone: "f09a14bc047b"
    always-in-your-own-range: dfd9ee333f0f
    amass-grows-one-army: "37c3dcfbd082"
    amassing-triggers-when-you-do: "4405c145ae85"
    ambush-commander-new-forest-is-summoning-sick: "4e5132f09617"
    amplify-counts-revealed-kin/none: "dc4339b5cd6a"
    amplify-counts-revealed-kin/two: "acca331a5885"
    amplify-gives-its-number-for-each-card: "c8ce2e0d0080"
    an-action-restarts-the-round-of-passes: "80f031ae959b"
    an-effect-foretells-a-card: "198d0c32390a"
    an-effect-keeps-a-permanent-from-untapping: "29a7b97ce8f4"
    an-effect-makes-an-attacker-blocked/becomes-blocked: "1fe3f7affcde"
    an-effect-makes-an-attacker-blocked/by-a-creature: "8c95d8c6a3ad"
    an-effect-plots-a-card: "2c18ed99ad78"
    an-effect-unlocks-a-door: ba6dc8f9c777
    an-opponents-altar-adds-no-devotion: "5c4ac4150701"
    "ancestral-vision-colour-indicator/colour change": "8331c51b50b4"
    "ancestral-vision-colour-indicator/text change": "bab2df3dea40"
    anchor-word-turns-on-one-ability/Dragons: bfae53db9b23
    anchor-word-turns-on-one-ability/Khans: "3a03159089b9"
    ancient-animus-nonlegendary-still-fights: "55b521c6a9fd"
    angels-tomb-resets-base-keeps-boost: "8af1b95b4bd7"
    animated-equipment-falls-off: c7e85b905272
    annihilator-makes-the-defender-sacrifice: "67e822eb7c8b"
    another-blocker-does-not-obey-the-requirement: "9916a0af725d"
    another-opponent-splits-the-piles: "4f5b06a21c6b"
    another-spell-is-made-uncounterable: "4dea48f289c5"
    another-target-cannot-be-taken-by-a-change: "51a336de3692"
    another-target-of-a-trigger-must-differ: "09b2f9948e8d"
    ante-stays-in-the-game: "5cf40014db12"
    anthem-and-counter-add-up: "1797a15688a0"
    any-colour-does-not-pay-colourless/colour: f2744771402c
    any-colour-does-not-pay-colourless/colourless: ad50a18251e4
    any-lore-counter-triggers-a-chapter: e413c002eaa8
    any-number-includes-zero: ed51c3ccf6f3
    any-number-of-spells-may-be-cast-during-resolution: f852a68bee93
    any-object-can-deal-damage: "0c3773eb2201"
    "any-opponent-may-in-turn-order/nobody does": "7e2cf357bb12"
    "any-opponent-may-in-turn-order/one does": "023ba0b40488"
    any-opponent-may-is-asked-in-turn-order: "314f06b6934e"
    any-player-may-activate: "1743271224a1"
    any-roll-of-a-die-is-at-least-one: fac1a3f2c4b3
    any-trigger-of-a-wizard-is-doubled: "208526452d9e"
    any-type-of-mana-pays-for-colourless: "48b23234860a"
    apocalypse-chime-goes-by-name: "02d72737537d"
    aradara-express-no-creature-type: "3fe6359553af"
    arc-lightning-division-stands: "00ffdd3dd5ab"
    arcane-is-a-spell-type: "53a54bb50e5e"
    arcane-is-a-type-of-sorceries-and-instants/arcane-instant: "4496f4d326a6"
    arcane-is-a-type-of-sorceries-and-instants/arcane-sorcery: a9251e94c3c3
    arcane-is-a-type-of-sorceries-and-instants/plain-sorcery: "1e822e1a2375"
    army-that-is-an-orc-for-now-does-not-become-one: "593ce329b639"
    artifact-creature-is-both/as-a-creature: "1babb9355456"
    artifact-creature-is-both/as-an-artifact: "956a00118964"
    artifact-is-cast-in-its-controllers-main-phase/in-combat: "5712a23c9518"
    artifact-is-cast-in-its-controllers-main-phase/in-response: "5dc1534855dc"
    artifact-is-cast-in-its-controllers-main-phase/main-phase: "d2c7b3227319"
    artifact-is-cast-in-its-controllers-main-phase/opponents-turn: "5599bb4f9c5a"
    artifact-land-is-played-not-cast/after-the-land-play: "4b238f917b0b"
    artifact-land-is-played-not-cast/as-the-land-play: "15a456f6a30d"
    artifact-mana-pays-a-cost-during-resolution: "c97abc3bf0b3"
    artifact-spell-resolves-onto-the-battlefield: "f03147597d21"
    artifacts-can-be-coloured: "3e2c3a12d1a7"
    artificial-evolution-needs-a-different-word: "405a103fdb7e"
    arvad-the-cursed-damage-turns-lethal: "40e9b823fbcc"
    aryel-taps-new-knights: a8b5f9e2ba5e
    as-an-instant-needs-only-priority: b6832eb85792
    as-it-enters-choice: bc3857fcc8b3
    as-it-is-turned-face-up: "2bf2bedcc888"
    as-it-transforms-applies-at-once: "7de9a59fb439"
    as-though-changes-nothing-else: "e6b331d65fa8"
    as-turned-face-up-still-lets-turning-trigger: b6d61103aaab
    as-you-cascade: a050e9cf26cd
    ascend-on-a-permanent-lasts: "5620bc8da7bf"
    ascend-on-a-spell-comes-first/nine: "493673b9d0d5"
    ascend-on-a-spell-comes-first/ten: "6c21549a2872"
    ashcloud-phoenix-exiled-in-response: "70f471e22fab"
    assassins-trophy-indestructible-still-searches: "318a9970f1b3"
    assassins-trophy-no-search-no-shuffle/declined: daa52fc73852
    assassins-trophy-no-search-no-shuffle/taken: "707b87e96317"
    assigning-no-combat-damage: "1ca431a2491a"
    astral-slide-delayed-trigger/bianca-leaves: eb042164f773
    astral-slide-delayed-trigger/bianca-stays: "2368220f7822"
    at-end-of-combat-triggers-as-the-step-begins: "843f621b4008"
    "attach-gives-a-new-timestamp/new creature": "19b368a2d6bb"
    "attach-gives-a-new-timestamp/same creature": "88664df86f91"
    attach-moves-the-equipment: ff283e7bccea
    attach-to-an-illegal-host-does-nothing: "b140497dd2c9"
    attached-creature-comes-off: "287f3961dd31"
    attack-a-planeswalker: aca86a5b2d42
    attack-ban-goes-by-the-defender: "2c9505b086ee"
    attack-cost-is-paid-for-each: "865d4eaac1d8"
    attack-costs-are-totalled-and-paid/one: d5e98c97bb20
    attack-costs-are-totalled-and-paid/two: "2c6c2f049a5a"
    attack-limit-counts-only-that-player: fa0ad6e54db6
    attack-only-an-opponents-planeswalker: bc7302a9ceef
    attack-only-in-range: "962a2d7370b9"
    attack-planeswalkers-only-in-range: "01966e8963f8"
    attack-triggers-precede-priority: "2a546cc4a783"
    attack-with-such-creatures-counts-only-those: "5c4d9c648481"
    attacked-battle-waits-for-its-new-protector: "85c24636e224"
    attacked-planeswalker-leaves/blocked: "3b5c86ac7970"
    attacked-planeswalker-leaves/unblocked: "5e1bf379ef0a"
    attacker-changes-colour-too-late/after: "2987a78408af"
    attacker-changes-colour-too-late/before: "3d15afdddbb2"
    attacker-has-priority-after-blocks: "39d494fbcd45"
    attacker-removed-from-combat-is-not-blocked: "3c100f07cc78"
    attacker-sacrificed-for-the-toll-never-attacks: a893c132b0b0
    attacker-stays-blocked: c0f592999ff9
    attacker-stays-blocked-when-its-blocker-dies: "6eb81f2e1e28"
    "attacker-stops-being-a-creature/animated again": "61f9464b5829"
    "attacker-stops-being-a-creature/stays an artifact": cd661cb8b906
    attacker-that-stops-being-a-creature: "80b15504b6ef"
    attacker-who-concedes-while-assigning-deals-nothing: "3598a1db47f3"
    attackers-and-blockers-are-declared-before-priority: "d6befe6976fb"
    attackers-are-declared-after-combat-begins: d13d8b8c8fdc
    attackers-remain-until-combat-is-over: ce46b6491890
    attackers-token-can-not-enter-blocking: c2155e116b8a
    attacking-a-planeswalker-is-not-attacking-a-player/planeswalker: "229fc9fc6f77"
    attacking-a-planeswalker-is-not-attacking-a-player/player: "15cf3523cd00"
    "attacking-a-player-takes-one-creature-attacking-them-now/no longer": "49c84b58c4f2"
    "attacking-a-player-takes-one-creature-attacking-them-now/one of two": "9f016c45f74d"
    attacking-alone-is-decided-at-declaration/alone: "eafd48d4618a"
    attacking-alone-is-decided-at-declaration/left-alone: "28959dae34cc"
    attacking-alone-is-the-only-attacker/alone: "6b41dc1fca8b"
    "attacking-alone-is-the-only-attacker/in company": "5b407bf1c253"
    attacking-alone-looks-at-the-whole-attack: "970ed66efde7"
    attacking-taps-the-attacker: bfd71a976c77
    attacking-with-several-triggers-once/four: "540e1b4a0257"
    attacking-with-several-triggers-once/two: c0eae1d9c81a
    attacks-with-needs-that-creature-declared/at-home: b3dd360997e4
    attacks-with-needs-that-creature-declared/declared: "6e79d3a8a90d"
    attacks-you-is-not-attacks-your-planeswalker: "acb5d51ff6a6"
    attacks-you-with-two-counts-only-those-attacking-you/both: "95dceaef82b1"
    "attacks-you-with-two-counts-only-those-attacking-you/one each": "771fe4bb7c0e"
    aura-becomes-attached-by-entering-or-moving/entering: "063e40fedf45"
    aura-becomes-attached-by-entering-or-moving/moving: f8d55b382ae9
    aura-colour-earns-a-bonus: "74500100204b"
    aura-does-not-phase-in-before-its-creature: fc879f1f1af1
    aura-enters-attached: b52c21ae44de
    aura-falls-off-a-returned-creature: "446b75f21c00"
    aura-falls-off-out-of-range/range-1: fee17b567d7a
    aura-falls-off-out-of-range/range-2: "8627d2dfb31c"
    aura-falls-off-when-protection-starts-to-apply: ae746935cebf
    aura-goes-with-its-creature: d366790d3103
    aura-on-a-departed-players-creature: "9efedf573a4a"
    aura-on-an-illegal-permanent: c68abfac859f
    aura-phases-with-its-creature: "6fe01d098f5e"
    aura-put-onto-the-battlefield-needs-a-host/a-host: "a927ee06d9e2"
    aura-put-onto-the-battlefield-needs-a-host/no-host: "f80db0a950e4"
    "aura-spell-checks-its-target/target gone": f6ef7b10a33e
    "aura-spell-checks-its-target/target there": "102f358ea59e"
    aura-spell-targets-but-the-permanent-does-not: d3d38a348721
    aura-spell-targets-by-its-enchant-ability: "3f4c5e7d6fde"
    aura-stays-put-if-it-cannot-enchant/illegal: "9a4fcec6cbb8"
    aura-stays-put-if-it-cannot-enchant/legal: "df9e851dd946"
    aura-swap-needs-an-aura-that-fits: "4bf5efe9d16e"
    aura-swap-needs-its-owner: "98b85bce78db"
    aura-swap-needs-the-aura-on-the-battlefield: ba25e53052a6
    aura-that-cannot-move-stays/illegal: f518ace3f8a0
    aura-that-cannot-move-stays/legal: "63d094653a1e"
    aura-that-could-enchant-it: "6e5eeb1fbad4"
    aura-that-is-a-creature: "53f203dd20b9"
    aura-trigger-finds-the-aura: bd44c33e7487
    aura-trigger-finds-the-dead-creature: "af6b52486d43"
    aura-turned-face-up-attaches-legally: "8ba35a56f110"
    aura-with-nothing-legal-to-enchant/gone: "95fa0202f235"
    aura-with-nothing-legal-to-enchant/illegal: "7ca9559d0eff"
    aura-with-nothing-to-enchant-stays: "efb4b84aa5cc"
    aurelia-second-attack-optional: c0b7579658a6
    aurelia-untaps-nonattackers: "97ac50d33d3f"
    auriok-champion-life-is-optional/declined: "562eccd52e55"
    auriok-champion-life-is-optional/taken: c342b4d709ab
    autochthon-wurm-convoke-is-payment: "5b11f395a339"
    aven-mindcensor-hides-the-rest: d861a91f20c7
    awaken-animates-a-land/awakened: f8cfac7f7cb5
    awaken-animates-a-land/plain: "8c788c6d956c"
    ayli-starting-life-in-commander: "019715fe95fa"
    azusa-and-exploration-add-up: "6d4edbc94c24"
    back-face-adds-to-colour-identity: "67eecbc1e634"
    back-face-can-not-transform-into-a-sorcery: "26cf8e5c17ef"
    back-face-has-the-fronts-mana-value/clone: "c3164eef637a"
    "back-face-has-the-fronts-mana-value/double-faced copy": ac8a6ceafb48
    back-face-has-the-fronts-mana-value/transformed: "9ac6aa53283c"
    back-face-is-named-by-its-own-characteristics: "3009a95619c3"
    background-needs-its-chooser: "30c4a96f590d"
    backup-lends-the-abilities-below/another: ef98bd2f9091
    backup-lends-the-abilities-below/itself: "9714ab93c1fb"
    backup-on-itself-adds-no-second-ability: bdb53f103ff1
    badlands-types-in-every-zone: c9d886b3864b
    baird-need-not-pay-to-attack/paid: d5810c8eaf24
    baird-need-not-pay-to-attack/unpaid: e3eae2fa0e92
    ban-on-activating-does-not-stop-triggers: "1f25bed1b4f7"
    ban-on-activating-names-its-sources: dd8891c9cf89
    banding-blocker-divides-the-damage: a61f14d5a7a4
    bar-on-entering-stops-only-what-it-names: b9fb900d9c53
    bargain-sacrifices-for-more/bargained: ec1aed0aa5c5
    bargain-sacrifices-for-more/plain: a0bb3cc573b8
    base-power-and-toughness-must-both-match: dbaa22d5e113
    "base-power-leaves-out-bonuses/with a counter": "1d4329f5ee5a"
    base-power-leaves-out-bonuses/without: "430b75df68a5"
    base-power-of-zero-is-zero: "2e82e80f55e7"
    base-size-ignores-counters: "81c6e36702e6"
    base-size-is-set-under-modifiers: "85ec4e911193"
    basic-land-types-make-their-colors: "90200f4d4d52"
    basic-land-without-a-land-type: f7537b6a64a8
    battle-card-is-a-permanent-card: "619fdefcb5d2"
    battle-cry-pumps-other-attackers: "e1600baaa10b"
    battle-enters-with-defense-and-loses-it-to-damage: "3bb5b54e4390"
    battle-enters-with-its-printed-defense: "0e583c578c99"
    battle-gets-a-new-protector: "0883842d4ed4"
    battle-is-cast-in-its-controllers-main-phase/in-combat: cde076116f7d
    battle-is-cast-in-its-controllers-main-phase/in-response: dac71a0511e6
    battle-is-cast-in-its-controllers-main-phase/main-phase: "2568390273c6"
    battle-is-cast-in-its-controllers-main-phase/opponents-turn: "054e7516b32e"
    "battle-is-protected-by-its-protector-alone/an opponent protects it": "683cbc756365"
    "battle-is-protected-by-its-protector-alone/you protect it": "083e993065a0"
    battle-spell-resolves-onto-the-battlefield: "bb1801692d84"
    battle-with-no-defense-goes: a8d5b3aa7a4e
    battle-with-no-possible-protector-is-buried: "2d80dcd7185c"
    battle-without-defense-goes-to-the-graveyard: "a4eeec8d36fa"
    battlefield-medic-x-fixed-on-resolution: c1932262d923
    bears-cannot-block-an-angel: d0fd2b67bedf
    beast-within-indestructible-still-gets-beast: "74d02b869e41"
    beastmaster-ascension-once-per-attacker: "34c232cc3e27"
    becomes-blocked-by-a-creature-triggers-for-each: f944e551762a
    becomes-blocked-triggers-once: "4fbf09ec1091"
    becomes-crewed-on-resolution: "34a5fcb24be2"
    becoming-an-artifact-creature-keeps-types: fc67253653b3
    becoming-blocked-keeps-real-blockers: ce0f6bd300bc
    before-a-skipped-damage-step/after: "47fd907c9232"
    before-a-skipped-damage-step/before: "0ab9cc8192ac"
    "before-attackers-is-over-in-the-second-main-phase/first main phase": beab16ac2454
    "before-attackers-is-over-in-the-second-main-phase/second main phase": "911f5a0abf1c"
    before-combat-damage-means-the-first-combat/first-combat: "79697bd5dda4"
    before-combat-damage-means-the-first-combat/second-combat: "42cf8c7a3ed6"
    "behold-reveals-or-chooses/in hand": "aaedbc17628f"
    "behold-reveals-or-chooses/on the battlefield": "eac0dfa39d9d"
    bestow-copy-is-an-aura: a3ba82cad9fd
    bestow-earns-flash-for-auras: "8bbbd0262991"
    bestow-is-no-creature-spell: a038b5b22309
    bestow-makes-an-aura: "4e47256c57d2"
    bestow-not-by-creature-permission: "2009a17caf58"
    bestow-without-its-target: "1baeaa3c4009"
    bestowed-aura-becomes-a-creature: "572223ed4a2c"
    bestowed-aura-phases-in-alone: "88b397d371b7"
    bestowed-card-keeps-its-flash: "3fac8b8e6b31"
    bestowed-spell-outlives-its-target: "6e0915cad51f"
    bladewings-thrall-opponents-dragon: "7b36549e3048"
    blazing-torch-source-and-targeter: d90ba0d49b05
    blessed-spirits-counter-comes-first: "16caf349f809"
    blessing-spares-only-its-controllers-auras: d2311de46f9b
    blessing-spares-what-is-attached: "23714c08f529"
    blight-shrinks-your-own-creature: cbbe2b1bd08e
    blitz-hastes-sacrifices-and-draws/blitzed: "62eb41d8a0fd"
    blitz-hastes-sacrifices-and-draws/plain: e61116a301a7
    block-costs-are-totalled-and-paid/one: "9c6fa343a3e4"
    block-costs-are-totalled-and-paid/two: ee0984d86631
    block-triggers-precede-priority: "adaabc9d3756"
    blocked-by-no-more-than-one: "93d7c8980bcc"
    blocked-triggers-and-range/blocker-in-range: "7767e1ebd0a8"
    blocked-triggers-and-range/blocker-out-of-range: e80c994855c3
    blocker-blocks-until-combat-ends: "113651496e94"
    blocker-changes-colour-too-late/after: c479ef7378da
    blocker-changes-colour-too-late/before: "4c0b4e0eae8a"
    blocker-damages-only-what-it-blocks/attacker-gone: "66bc660fb834"
    blocker-damages-only-what-it-blocks/attacker-stays: dbaf0451c596
    blocker-divides-damage-among-attackers: "30c5e08d7bb0"
    blocker-has-a-capacity/any: "6299824de6bd"
    blocker-has-a-capacity/one: d1088f718d84
    blocker-has-a-capacity/two: "45b25f0cd541"
    blocker-hits-the-attacker-that-is-left: "684b8a8001c9"
    blocker-of-a-planeswalkers-attacker: "41eccd1c4904"
    blocker-sacrificed-for-the-toll-never-blocks: a95934f05d2b
    blocker-that-stops-being-a-creature: da90796318e3
    blocker-that-stops-being-a-creature-leaves-combat: a603587169ed
    blocking-this-creature-is-not-blocking-another: "34e30e6fcb66"
    blocks-a-creature-triggers-for-the-attacker: bcafa253b886
    blocks-two-or-more-triggers-on-two/one: "96634558ca2b"
    blocks-two-or-more-triggers-on-two/two: b737a89d93dc
    "blocks-two-or-more/another blocks two": "5ff1061257c9"
    blocks-two-or-more/two: "2c3d9c413093"
    blood-moon-entering-land: "528d51c221ec"
    blood-moon-leaves-card-types: ee6c62c655fe
    blood-moon-leaves-granted-abilities: e0f038c60926
    blood-moon-removes-an-older-urborg: dce1e3eb920d
    blood-moon-removes-printed-abilities/after-it-resolves: ee9e9b811471
    blood-moon-removes-printed-abilities/in-response: a25cfd0b18b8
    blood-moon-replaces-land-types: "09612ba6a042"
    blood-token: ddaf459f28cd
    bloodrage-brawler-empty-hand: "5390449edb1c"
    bloodthirst-needs-damage-to-an-opponent/opponent: bce50382d700
    bloodthirst-needs-damage-to-an-opponent/self: aa45a41d6ca9
    bloodthirst-x-adds-up-the-damage: "4e0746111779"
    "boast-once-after-attacking/another attacks": f32d6459debf
    "boast-once-after-attacking/it attacks": eeb4b17748e1
    bolster-goes-to-the-least-toughness: "a4e506ff1c61"
    bolster-with-no-creature: "58ecfb12be4d"
    boneknitter-regenerates-itself: "9c9c62220f56"
    bonus-applies-after-a-later-setting: "8c59b48fedbf"
    bonus-ends-under-the-switch: "62764df0701d"
    bonus-waits-for-the-vehicle: adcf384bff0a
    borrowed-abilities-wait-for-a-later-grant: "cb281a54a163"
    borrowed-creature-has-nobody-to-return-to: f4b85fecdb39
    borrowed-creature-untaps-though-exerted: a71d32948256
    borrowed-hostility-same-or-different-targets/different: "1eafc6aa455a"
    borrowed-hostility-same-or-different-targets/same: "21951b6468d0"
    borrowed-phased-out-permanent-is-exiled: "755e56d91646"
    borrowed-spell-is-exiled: d1d207ae92e1
    both-halves-of-an-emblems-ability-work: fef1fdd4a915
    both-teammates-attack-together: "77007c02abdc"
    bottom-of-a-graveyard-is-the-oldest-card: "872c9396de82"
    bottomed-cards-go-in-the-chosen-order/murder-above-shock: "17b42c24ae72"
    bottomed-cards-go-in-the-chosen-order/shock-above-murder: "63b3e805465b"
    bribery-gives-lasting-control: "6a335ddddc5b"
    bribery-player-leaves/controller-leaves: "3af9e4f84ff3"
    bribery-player-leaves/owner-leaves: "878590050abb"
    brief-control-leaves-control-of-the-next-turn: "44c325504d9e"
    burn-at-a-player-with-a-planeswalker: b6283de731aa
    burn-targets-a-planeswalker: cf80835bbf1a
    burning-wish-not-from-phased-out: "8471868f8757"
    bushido-twice: eb11b2c5af67
    bushido-when-blocked-or-blocking/blocked: "0180db47c6d7"
    bushido-when-blocked-or-blocking/unblocked: "222c28c1f215"
    buyback-returns-on-resolution/countered: "7095d073e043"
    "buyback-returns-on-resolution/not paid": bfc36ee7f590
    buyback-returns-on-resolution/paid: e1e7d2ac9636
    cannot-attack-you-spares-planeswalkers: "bcf60a33b1c1"
    cannot-be-regenerated-this-turn: "414a2ccbbd69"
    cannot-be-sacrificed: bb8b5d423bff
    cannot-crew: d7f0600f67f8
    cannot-lose-stops-an-effect/protected: "20fbaa6bdcd6"
    cannot-lose-stops-an-effect/unprotected: "e93ae3a5df0a"
    cannot-must-come-first/after: "1e80a7927e16"
    cannot-must-come-first/before: "ae68b37f5266"
    cannot-phase-out: "6fb95ba7c2f9"
    cannot-regenerate-ignores-the-shield: "801ae02d2c1f"
    cannot-win-stops-an-effect/gone: "1d2313c38190"
    cannot-win-stops-an-effect/kept: "a406f37ccd95"
    cant-be-countered-works-on-the-stack: cf74f4c7e0a8
    cant-beats-may/allowed: "1b81029d3667"
    cant-beats-may/forbidden: d1407a8e3971
    cant-block-comes-too-late: "86faddb231f1"
    cant-have-beats-a-later-gain: "4c90847bae3b"
    cant-pay-life-when-life-cant-be-lost: "76a84334f95d"
    card-can-not-amplify-itself: "88f1445d45bb"
    card-exiled-face-down-is-hidden: "6d4b241fc8ea"
    card-for-departed-player-stays-put/bianca-leaves: bd209a3af79d
    card-for-departed-player-stays-put/bianca-stays: "7d9379005b8f"
    card-found-and-exiled-face-down-is-known-to-the-searcher: dd08b7ed817b
    card-from-outside-stays-in-the-game: "4c0b221e585a"
    card-in-graveyard-answers-to-its-owner: "388d71254e78"
    card-in-graveyard-has-no-controller: "501433adc14d"
    card-is-cast-converted: cd9e8c13b49d
    card-is-exiled-with-counters-on-it: "40ed95c2c7a2"
    card-looked-at-and-exiled-face-down-stays-known: "087715aefa88"
    card-made-foretold-waits-a-turn: f1f6a3a03a7b
    card-outside-the-game-keeps-its-defining-ability: d60d89e01fe0
    card-put-in-attacking-attacks-whom-its-controller-chooses: "6a6da5535586"
    card-put-in-attacking-that-opponent-has-no-choice: "8c847b75a04f"
    card-revealed-as-a-cost-shows-until-the-spell-leaves: "74625826efd9"
    card-revealed-as-a-cost-stays-revealed-through-responses: "33f2e0bf04b7"
    "card-text-overrides-only-its-own-rule/timing still applies": "51e9535d9650"
    "card-text-overrides-only-its-own-rule/two lands only": "69034845f5b0"
    "card-that-has-left-exile-is-no-longer-exiled-with-it/cast from exile": "052950e32969"
    "card-that-has-left-exile-is-no-longer-exiled-with-it/still exiled": "569125ca401c"
    card-that-returns-transformed-enters-as-its-back-face: ead80444bb5b
    card-without-suspend-is-not-suspended: d09ba9a3953c
    cards-are-manifested-one-at-a-time: c5d056d1bd89
    cards-exiled-to-cast-it-stay-linked: "2ec0b1d6c241"
    cards-go-back-in-the-chosen-order: "4dcf10cd503a"
    cards-go-to-their-owners-zones/graveyard: a4bd7f49f899
    cards-go-to-their-owners-zones/hand: de66361156f4
    cards-go-to-their-owners-zones/library: "9b042115f6e6"
    cards-have-their-supertypes: fc3a95793a7c
    cards-in-a-public-zone-cannot-be-missed: "2158d2ed2b8b"
    cards-outside-the-game-are-unaffected: "e39bc8ed04f7"
    carnival-of-souls-not-optional: be0f340aa2a5
    cascade-does-not-play-a-land-face: "10ce21da9213"
    cascade-finds-a-cheaper-spell/cast: "83d843a59e61"
    cascade-finds-a-cheaper-spell/declined: "91c4b77e8ce0"
    cascade-judges-the-spell-that-is-cast: b8fb3e153f9a
    cascade-passes-over-several-cards: f62a25bfad6d
    cascade-twice: "46da45cbd0de"
    cascading-is-not-discovering: c68492aa6914
    case-is-solved-at-the-end-step/solved: e3edbb756f55
    case-is-solved-at-the-end-step/unsolved: fa5a7ac95e3a
    case-is-solved-only-in-your-end-step: "808db4a3c1a2"
    cast-copy-of-a-card-is-a-spell: "652bd711ea71"
    cast-spell-goes-on-top-of-the-stack: aacd5fd6b184
    cast-transformed-has-the-back-face: "3140013ead17"
    cast-trigger-goes-above-the-spell: "7e7b136d0558"
    cast-when-a-sorcery-could-not-be/in-combat: f6ca54a96d5b
    cast-when-a-sorcery-could-not-be/in-response: "4d5220495719"
    cast-when-a-sorcery-could-not-be/main-phase: "47d2d0620f41"
    caster-cannot-choose-an-opponents-mode: "d9aabca41d82"
    caster-controls-anothers-card: fe49f2aa2f7f
    caster-controls-the-spell: "33836005dd4e"
    caster-keeps-priority/ability: "64b8cbd47e78"
    caster-keeps-priority/spell: "135426ebf815"
    "caster-orders-actions-that-cannot-be-simultaneous/creature first": "26af9b014d03"
    "caster-orders-actions-that-cannot-be-simultaneous/player first": "1549ea9edf97"
    caster-picks-the-opponent-who-chooses: "4410e7faba59"
    casting-a-spell-during-resolution-means-one: "bd356f8b59c9"
    casting-from-a-graveyard-needs-permission: a4cc67a404f3
    casting-moves-and-pays: "448d99ae1152"
    casualty-sacrifices-for-a-copy/paid: "8a1197d519b5"
    casualty-sacrifices-for-a-copy/unpaid: "86bf579882ee"
    chain-of-control-sees-the-search: "5bae0036a467"
    chainers-torment-two-headed-giant: "4e750f8e2b28"
    chalice-of-the-void-counters-checked-at-cast: "8293d135c3c6"
    champion-exiles-or-is-sacrificed/championed: b7b5916d85c8
    champion-exiles-or-is-sacrificed/declined: "10e0b3385892"
    champion-returns-its-own-card: "888d966dbaa4"
    championed-is-exiled-by-champion-alone: "9b7733b0161e"
    change-a-target-changes-only-one: d076019cf214
    change-the-target-to-another-legal-one: "389ce95c648a"
    change-to-a-spell-keeps-its-duration: f5de6acbcbf9
    changed-ability-makes-other-tokens: "5c3ed30195fc"
    changed-characteristic-is-copiable: "9935be96cb41"
    changed-spell-makes-other-tokens: "5816c74ace36"
    changed-target-is-judged-for-the-spells-new-controller: b843b11102be
    "changed-target-is-no-crime/as cast": "3917ba4c8a01"
    changed-target-is-no-crime/changed: "7990ec5483d7"
    changed-target-of-a-spell-triggers: f5d525c9751b
    changeling-given-one-type: d77db0f9e085
    changeling-is-every-type-everywhere: "81bd0f12556c"
    changing-the-target-keeps-the-mode: "9168aab0a71f"
    chaos-warp-land-is-a-permanent-card: "109d769b38f6"
    chaos-warp-token-is-not-the-top-card: "72630b6a36e3"
    chapter-counts-only-its-own-saga: "67928c7f9f96"
    chapter-symbols-trigger-on-their-counter: "9f94b75b9d42"
    choice-is-made-before-entering: "78dee92eaf53"
    choice-outlasts-a-temporary-copy-effect: "0d844dfde3a7"
    choking-tethers-cycles-without-creatures: c8fbe0602ccc
    choking-tethers-draws-if-trigger-fails: "2f5a9660b179"
    choose-a-player-in-range: fc3db903e2c0
    chooser-is-found-from-the-casters-seat: c22efd2be1d4
    chooser-is-found-to-the-left: "4aa642ec91f3"
    choosers-go-in-turn-order: "445f60555550"
    choosing-a-party: f8dfff3ef36e
    choosing-a-ring-bearer-triggers: "683a271f1ea8"
    chosen-colour-belongs-to-its-object: b481a1214e8e
    chosen-form-is-copiable: fae575b55c54
    chosen-name-must-be-a-card: "b9acbf72aa8d"
    chosen-name-must-fit-the-printed-card: "642a41107f40"
    chosen-number-keeps-to-its-bounds: f0d2f98ae3bc
    chosen-party-has-one-creature-in-each-role: dc04472d7d45
    chosen-permanent-combat-or-ability/ability: de00358f0a71
    chosen-permanent-combat-or-ability/combat: "22ed3156982a"
    chosen-source-is-a-spell: "250a891e546b"
    chosen-source-must-have-the-stated-quality: "0b16db8af228"
    chosen-source-was-sacrificed: c0afe10b7208
    chosen-spell-becomes-a-permanent: "96a935fc55c3"
    chosen-subtype-is-one-of-the-right-kind: "ea17a6f3915f"
    chromeshell-crab-exchange-needs-both: "3d55e98b0458"
    "cipher-ends-when-the-card-leaves-exile/left exile": "b1a0349e25bd"
    "cipher-ends-when-the-card-leaves-exile/still encoded": "0c672d9f8407"
    cipher-needs-a-creature: "5491b461774e"
    "cipher-recasts-on-combat-damage/another creature hits": cb48c4d57847
    cipher-recasts-on-combat-damage/declined: "15cd60017abd"
    cipher-recasts-on-combat-damage/encoded: "b605d90aee06"
    circling-vultures-discards-itself: "4adb029afa40"
    city-in-a-bottle-goes-by-name: "9e8fdb54b14f"
    clash-is-won-by-the-higher-card: "7de50c78635a"
    "class-abilities-come-with-the-level/level 1": "9f25838505d9"
    "class-abilities-come-with-the-level/level 2": "25d1946a5d36"
    class-level-is-not-copied: "5858f50744ca"
    "class-levels-go-in-order/in combat": "04e95c548b43"
    "class-levels-go-in-order/in order": "7dc7e80ea930"
    cleanup-discard-is-a-discard: "e709628defe7"
    cleanup-discards-to-hand-size: "34e2fd1d1c09"
    cleanup-trigger-gives-priority: c6f5f10cf4e1
    cleave-removes-the-bracketed-words: "8493459a7616"
    clever-impersonator-copies-a-copy: c7754fa480ae
    clever-impersonator-copies-a-token: "84de6525bb91"
    clever-impersonator-legend-rule: "5a3aad43fa63"
    cloak-has-ward: "a39aff746335"
    clone-chooses-in-range: "6a08671dc18e"
    clone-copies-a-clone: "1cb954bfb430"
    clone-may-copy-nothing: "0419d74f7c63"
    clue-token: "5dc7c793ebe1"
    coat-of-arms-counts-in-range: b31bdfd72bf3
    coins-flipped-together-all-come-up-heads: "803f8556bd30"
    "collateral-damage-no-damage-and-sacrifice/after damage": "7fc97e6b2964"
    "collateral-damage-no-damage-and-sacrifice/before damage": "657cc45a6f28"
    collecting-evidence-satisfies-if-you-do: "7fc318df2cf8"
    color-choice-is-one-of-five: "f0b94719cf49"
    color-indicator-gives-color: "7296a7b0ff90"
    color-that-was-never-chosen-changes-nothing: "6cfd90796c95"
    colored-cost-needs-its-color: "7b42cbc0c635"
    colored-reduction-lowers-generic-mana: f0ee5bb180c8
    colored-reduction-spills-into-generic: cc0de57db5ca
    colorless-means-no-color: "4d3ff52813a6"
    colorless-symbol-needs-colorless-mana: ed9453ca08b0
    colors-come-from-the-mana-cost: fcb9daaa927c
    colour-added-or-replaced: "5e17a091c417"
    colour-applies-before-ability-removal: "1ae180731a4b"
    colour-change-survives-resolution: b151511adcf0
    colour-identity-is-fixed-before-the-game: "518b48d02322"
    coloured-cost-increase: "73322b917cb5"
    coloured-reduction-leaves-generic: a1874e6459aa
    coloured-reduction-may-spare-the-hybrid-symbol: "515725bbf6de"
    "colours-spent-leave-out-colourless/one colour": d21c9db4cc49
    "colours-spent-leave-out-colourless/two colours": "51e526e3ad46"
    combat-added-in-the-first-main-phase-comes-before-the-usual-one: "88f0ed76cd59"
    combat-damage-equals-current-power: "63fdf7f74fbb"
    combat-damage-equals-power: b35a96cdf7a9
    combat-damage-is-assigned-then-dealt-at-once: "943e75622444"
    combat-damage-is-simultaneous: "99992563afd2"
    combat-damage-takes-the-crown/ability: bec34c149615
    combat-damage-takes-the-crown/combat: "87da2906e00b"
    combat-damage-with-lifelink-gains-life: "1336ab47722c"
    combat-steps-come-in-order: "46b5efb72cf9"
    commanded-player-convokes: "625792d6144a"
    commanded-player-plays-a-land: "203f60c0d96b"
    commander-damage-is-counted-for-each-commander: "78484c18dc53"
    commander-deck-has-exactly-a-hundred-cards: "850c35e0bd73"
    commander-deck-is-singleton: "1743d911e107"
    commander-dies-before-it-goes-home/left: "82edfe88fd5d"
    commander-dies-before-it-goes-home/moved: "2e530c72dc7b"
    commander-from-hand-pays-no-tax: "91a50a564442"
    commander-game-starts-at-forty: e324796bafb9
    commander-game-starts-at-forty-life: be1a43d0472b
    commander-games-allow-attacks-on-anyone: "8bb60e69254f"
    commander-is-an-attribute-of-the-card/copied: b2afe0cbf91b
    commander-is-an-attribute-of-the-card/copying: "3f3a67ebbb14"
    commander-is-an-attribute-of-the-card/face-down: b86fa8f1285b
    commander-is-cast-from-the-command-zone/opponent: f31c209c5118
    commander-is-cast-from-the-command-zone/owner: "69131890ef01"
    "commander-is-not-cast-from-the-graveyard/command zone": a68402a08a2a
    "commander-is-not-cast-from-the-graveyard/left in the graveyard": "218fb6ce031b"
    commander-is-taken-out-of-the-deck: "5497e0efa860"
    commander-may-go-home-in-place-of-being-drawn: "7bde0e7ed2c3"
    commander-may-skip-hand-and-library/hand: "7d26ad75bf6b"
    commander-may-skip-hand-and-library/hand-replaced: "62edcb68ab10"
    commander-may-skip-hand-and-library/library-replaced: "9a44010fd4c7"
    commander-may-stay-where-it-went/graveyard: ad6fa5b770fb
    commander-may-stay-where-it-went/hand: b08c021a4ef1
    commander-must-be-a-legendary-creature: c4c165f94e83
    commander-ninjutsu: fc38be033eb2
    "commander-sent-home-was-not-returned/to the command zone": c6f8cd5af1a6
    "commander-sent-home-was-not-returned/to the hand": f87cab1b8b9b
    commander-tax-grows-by-two: e06b831d8f2e
    companion-needs-a-doctor: "3ad6811cfa81"
    compelling-deterrence-no-discard-without-target: "19c989423662"
    competing-graveyard-replacements/exile: "3b537847e46b"
    competing-graveyard-replacements/shuffle: "58d175b560a4"
    compleated-costs-loyalty/life: f6144fc0eb3c
    compleated-costs-loyalty/mana: "37484754a199"
    conceding-does-not-wait-for-the-stack: dd16af1e042e
    conceding-triggers-loses-the-game-abilities: "6e3f1dc2a418"
    concession-beats-platinum-angel: ca168bdebaae
    conditional-bonus-is-not-a-defining-ability: "816eaaa97598"
    conditional-copy-exception-goes-by-what-is-copied/artifact: "2962b332c4e6"
    conditional-copy-exception-goes-by-what-is-copied/creature: c16af51cad1c
    conditional-exception-looks-at-the-copy: "2a78cff117da"
    congregation-at-dawn-order-is-hidden: "3704b4cee43d"
    connive-after-leaving: "22105431d0df"
    connive-completes-without-a-counter: a2b289732ab3
    connive-rewards-a-nonland/land: "15d5c0d3210f"
    connive-rewards-a-nonland/nonland: "5ab7220392da"
    connive-several: b2b160a32dba
    conspire-taps-two-for-a-copy/paid: "6ddba8ccb33f"
    conspire-taps-two-for-a-copy/unpaid: ab4accb0a177
    constructed-deck-allows-four-of-a-name: d5f483866343
    constructed-deck-has-no-maximum: "87e00625591e"
    constructed-deck-needs-sixty-cards: "42ca03fde9b0"
    consuming-aberration-mills-before-the-spell: f5b5d9c6050d
    control-applies-before-bonuses: d9f565a915c1
    control-change-removes-from-combat: bda977d77eae
    control-changing-replacement-goes-first: "285fe8adeb73"
    control-covers-the-whole-turn: "3f678847f59d"
    control-effects-end-as-players-leave: "5cfce0deeddf"
    control-gained-mid-turn-waits: a2759a024130
    control-is-lost-when-a-permanent-leaves: f132204a806b
    control-of-a-player-outlasts-a-bystander: "862137edd62d"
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
    controller-chooses-what-a-new-attacker-attacks: "048b84325e3e"
    controller-decides-on-the-pact/not-paid: "69b1c4fed776"
    controller-decides-on-the-pact/paid: dc29445be467
    controller-keeps-his-own-decisions: a1bb630735e3
    "controller-orders-simultaneous-triggers/draw first": "76339703b2a3"
    "controller-orders-simultaneous-triggers/life first": "89252a15bcf7"
    controller-orders-the-library: "1372d0c0c182"
    controller-pays-for-spellskite/life: ee15ac3a53dd
    controller-pays-for-spellskite/mana: fb97c5d0e0a3
    controller-picks-cryptic-command-modes: "24d078823f8b"
    controller-picks-gifts-ungiven-cards: "46573eb448ed"
    controller-puts-on-the-counters-it-enters-with: "0485c94f009b"
    controller-runs-combat: "6231cf45fac7"
    controller-sees-collected-company: "4d9b4a797c1a"
    controller-sees-hand-and-face-down: "4ede814d8b02"
    controller-sees-library-on-search: "4c35c3ca9ac4"
    controller-sees-manifested-card: "8bbe846b6eb5"
    controller-sees-ponder: "3a6d3a35a6d2"
    controlling-a-commander-means-on-the-battlefield: "997f1c44a0ee"
    convoke-and-improvise-pay-together: "00874dbc9aa7"
    convoke-matches-colours: "0cc79f96ae9e"
    "convoke-needs-an-untapped-creature-once/with convoke": "9c3be6c67c79"
    convoke-needs-an-untapped-creature-once/without: "5dbec913c3ab"
    convoke-pays-generic-and-its-own-colour: d2074e768c1c
    convoke-pays-the-total-cost: ec0bc5c4049c
    convoke-twice-pays-once: "1e921e8420bc"
    convoked-means-tapped-for-it: "13d812659a38"
    copiable-values-stop-after-layer-one: "740d0a371901"
    copied-ability-with-no-choice-made: bcc33a856f99
    copied-creature-spell-becomes-a-token: "c1c494004b5f"
    copied-split-card-has-both-halves: "0133b891975f"
    copied-void-maw-has-its-own-link/exiled-by-the-copy: b934a532438c
    copied-void-maw-has-its-own-link/exiled-by-the-original: "8ff2eb8d0997"
    copy-applies-before-older-effects: "a2a6f18a77f0"
    copy-effect-leaves-other-waiting-triggers-alone: eefb8e5ffd68
    copy-enters-with-the-counters-of-its-exception: "75dd08cfda8f"
    copy-enters-with-the-originals-replacements: "6a5651be8927"
    copy-for-each-creature-targets-that-creature: "c7ac7a12e3e0"
    copy-for-each-legal-target: "3ccd1769816e"
    copy-for-each-needs-every-target-to-be-legal: "727ef8fd88bc"
    copy-has-colour-and-each-ability-once: "214287354511"
    copy-has-the-spliced-text: "9cca2c9c512d"
    copy-ignores-later-changes-to-the-original: "614cfd886751"
    copy-keeps-kicker: "28b0e546af61"
    copy-keeps-the-mode: c83597dcce49
    copy-makes-its-own-choice: "9d81bc77fe58"
    copy-of-a-back-face-cannot-transform: "481c95163c28"
    copy-of-a-back-face-without-loyalty-dies: "487b23cb01c0"
    copy-of-a-card-is-cast: "4bc8355180e5"
    copy-of-a-copy-takes-its-exceptions: "4302d2ed4452"
    copy-of-a-double-faced-spell: "9cc44fe0402e"
    copy-of-a-face-down-creature: "6202dbcfc0a0"
    copy-of-a-face-down-demon: "096211ddcfe4"
    copy-of-a-face-down-flip-card: b3fd3b28a385
    copy-of-a-permanent-spell-becomes-a-token: "ea5af0d6aab2"
    copy-of-a-room-has-both-doors-locked: "b43bb9e30aa6"
    copy-of-a-spell-is-a-spell: b8c916fe75c1
    copy-of-a-transformed-permanent-keeps-both-faces: "23ffb94432c0"
    copy-of-an-adventure: cd8a0051e7a1
    copy-of-an-animated-artifact: "5b42f39fc3e5"
    copy-of-nothing-is-no-token: a0834d6ba92f
    copy-replacement-order: a10d2329cf53
    copy-says-you-of-its-maker: "8958583b1435"
    copy-takes-characteristics-not-status: c8912ffc951c
    copy-takes-the-face-that-is-up: "284fe67a55b2"
    copy-triggers-the-originals-enters-ability: b09e80fc1b54
    copy-with-a-named-target-takes-one-token: "834b042578c9"
    copys-new-target-is-targeted-once: ee18fae5af52
    corrosive-ooze-equipment-at-end-of-combat: a71d93f28250
    cost-increase-adds-to-the-total: "4171311769b1"
    cost-increase-for-each: "4c34348be9ce"
    cost-increase-is-not-part-of-x: "70d463c9073a"
    cost-is-not-an-effect-for-doubling: dc5ea9e245e9
    cost-needs-a-creature-with-the-counter: dad185c13d51
    cost-of-an-opponent-gaining-life-needs-only-one: "12267917ae23"
    cost-of-each-other-player-gaining-life-needs-them-all: "3bad11662cd5"
    cost-reduced-to-nothing-is-zero: "38ce5a4d5d5f"
    cost-to-block-depends-on-the-attacker/large: "7e7cf480cbf8"
    cost-to-block-depends-on-the-attacker/small: "12ff19391886"
    cost-to-block-one-of-two-attackers: a71b349bcd2a
    cost-to-block-only-the-large/large: "493984d04614"
    cost-to-block-only-the-large/small: "ca0f05fd66d5"
    could-produce-counts-a-triggered-ability: "49a418ad3e81"
    "could-produce-follows-the-other-lands/orchards alone": "490ed68de044"
    "could-produce-follows-the-other-lands/with a forest": "1c73d82e563c"
    could-produce-goes-by-type/colourless: "43d406a445ad"
    could-produce-goes-by-type/green: babedd4dcfc5
    "counter-is-not-moved-onto-the-same-object/none to move": "0ae159809589"
    "counter-is-not-moved-onto-the-same-object/onto another": "15fd62a9453f"
    "counter-is-not-moved-onto-the-same-object/onto itself": "3cbc69ee27b7"
    counter-is-not-moved-to-what-cannot-have-that-kind/barred: "7823d299dd07"
    "counter-is-not-moved-to-what-cannot-have-that-kind/not barred": "67f3e257894a"
    counter-put-as-a-cost-is-not-put-by-an-effect: eeb3762239f0
    countered-ability-goes-to-no-graveyard: "44f6f6c0d66b"
    countered-ability-has-no-refund: "52fa14a9c045"
    countered-adventure-is-not-exiled: "bde9e18779a9"
    countered-commander-is-taxed: a548f420d487
    countered-creature-spell-is-buried: "82f4e2462ae1"
    countered-spell-has-no-effect: b31d9e43a514
    countered-spell-is-not-bought-back: "0882a9312943"
    countered-spell-trigger-looks-back: "0bd6ecf9765b"
    counters-are-last-known-on-death-by-damage: daf3eb53640a
    counters-are-spread-only-onto-what-can-have-them: "6a452b2b4333"
    counters-do-not-follow-a-zone-change: "6c1cd8a1f5ab"
    counters-from-among-several: b140d30a48d0
    counters-from-two-effects-on-entering-add-up: "349cc5e27618"
    counters-in-place-of-damage: "c65ffdf1264e"
    counters-move-only-between-two/barred: "873f1373a8fb"
    counters-move-only-between-two/can: "715fd2ceadbb"
    counters-of-one-name-are-alike: "2a49082c6d09"
    counters-on-entering-go-by-the-entering-creature: "665e194d528b"
    counters-over-a-limit-are-removed: "18d09b6ca10e"
    counting-mana-symbols-is-not-devotion: e1cb433f79a0
    "craft-exiles-materials-and-transforms/from the battlefield": f0384b0d0d99
    "craft-exiles-materials-and-transforms/from the graveyard": "211dc352f585"
    "craft-exiles-materials-and-transforms/not as an instant": "0eafca323f35"
    craft-takes-as-many-as-it-says: "02d750b83cde"
    create-makes-the-described-tokens: "5563dac13417"
    created-with-means-its-own-tokens: "9c62bcf3811e"
    creation-is-replaced-before-continuous-effects: "0cf9611a0ac3"
    creature-and-creature-card-differ: "22ceedcc77d8"
    creature-attacks-only-one-defender: "06020d811358"
    creature-can-be-prepared-again: db0bdf69c19a
    creature-cannot-be-attacked: "653428ac03b6"
    creature-enters-already-without-abilities: d83f6f9573f6
    creature-enters-with-its-bonus: "054b48d2bf7e"
    creature-has-no-loyalty-or-defense: "1c0ca9950d74"
    creature-is-cast-in-its-controllers-main-phase/in-combat: "0d93c4102a62"
    creature-is-cast-in-its-controllers-main-phase/in-response: e473ab7cdb8f
    creature-is-cast-in-its-controllers-main-phase/main-phase: "013bd287aa0b"
    creature-is-cast-in-its-controllers-main-phase/opponents-turn: "401472163e0d"
    creature-mana-pays-to-attack: "419664799553"
    creature-named-by-a-waiting-shield-is-a-source: "8857f74ba6fd"
    creature-spell-has-an-adventure: "2287b4e5c534"
    creature-spell-resolves-onto-the-battlefield: "79d24d53afb0"
    creature-that-a-trigger-refers-to-is-a-source: f45af80d53a6
    creature-that-can-not-crew-may-saddle: c244260da0a8
    creature-that-cannot-crew-can-saddle: "4cf70f124193"
    creature-that-cannot-transform-is-left-as-it-is: "1aa8ac770613"
    creature-that-is-gone-exploits-nothing/gone: bfc6a15bb125
    "creature-that-is-gone-exploits-nothing/still there": "849b8b40ece7"
    creature-that-is-turned-up-was-able-to-be: a0b6c7ba07bf
    creature-that-left-is-not-paired: "3306822d3889"
    creature-that-must-stay-down-cannot-be-turned-up: "378c2dc5974e"
    creature-that-phases-in-can-attack: "17aec162147c"
    creature-that-was-not-cast-was-not-kicked/kicked: "0bd506031598"
    creature-that-was-not-cast-was-not-kicked/returned: "9acbc8de12b8"
    creature-with-no-value-is-zero: c2040cfd7c98
    "crew-cost-may-be-replaced/by a creature": "0724bc84b957"
    "crew-cost-may-be-replaced/by loyalty": "d326b1df75b2"
    crew-needs-enough-power-among-those-chosen: "8f73db6f3921"
    crew-needs-enough-power/crewed: b056e3479b88
    "crew-needs-enough-power/too weak": b2d5017af80d
    crewed-vehicle-keeps-its-other-types: d8691f682948
    crewing-triggers-the-crew: f659fbb76e30
    crime-needs-an-opponents-target/own: ea8b4b790cad
    "crime-needs-an-opponents-target/own and theirs": "21b266d8aabb"
    "crime-needs-an-opponents-target/their crime": "77e704ee08d3"
    crime-targets-an-opponent/opponent: "3d330733b247"
    "crime-targets-an-opponent/their creature": ad4c620da9cf
    "crime-targets-an-opponent/their graveyard": eb1d852bd6e6
    crime-targets-an-opponent/yourself: "8c32056c5a95"
    crown-passes-from-the-active-player: "22e2ff2406f2"
    crown-passes-when-the-monarch-leaves: c4f339d298ac
    cumulative-upkeep-chooses-for-each-counter: "881f623238ce"
    "cumulative-upkeep-grows/not paid": a6e0460ee081
    cumulative-upkeep-grows/paid: cdcc242909b9
    cumulative-upkeep-mixes-its-choices: d214e9e10b20
    cumulative-upkeep-needs-different-creatures: e6d42ce5502b
    cuombajj-witches-both-ranges: "4f1d579bf42a"
    cuombajj-witches-creatures-in-both-ranges: "792ea87ff5dc"
    cuombajj-witches-one-target-left: cbb5ffb719ca
    curse-falls-off-out-of-range: "18071569078f"
    cursed-rack-keeps-its-player: "639b390c8c69"
    cursed-role-token: "9c8f70b04047"
    cycle-or-discard-triggers-once: fabf1112ced6
    cycling-discards-and-draws: "77ae05854645"
    cycling-exists-on-the-battlefield: "7969beec521b"
    cycling-trigger-needs-its-own-cycling/cycled: "2cd3bfcabba4"
    cycling-trigger-needs-its-own-cycling/discarded: "18680b15deb3"
    cycling-trigger-targets-but-the-card-does-not: "1f128ff608d8"
    cycling-triggers-the-card: "5fab7dbe7680"
    cycling-x-is-the-triggers-x: "4f9108c07d21"
    damage-adds-up-to-toughness: cfb33a515578
    "damage-adds-up-until-cleanup/next turn": bddb1801f560
    "damage-adds-up-until-cleanup/same turn": bcf0a6eee505
    damage-and-bonuses-end-together: "97d61ff062fa"
    damage-and-boost-end-together: "71028cccc3a1"
    damage-and-death-triggers-go-on-together: "5ac69ecd31e1"
    damage-and-pump-end-together: "0acca45b3162"
    damage-as-though-it-had-infect: f1e341471307
    damage-as-though-unblocked-is-optional: "0c7b2c2d40ba"
    damage-beyond-a-life-gaining-shield-is-dealt: "4df418c72375"
    damage-by-toughness: "8527641e17c1"
    damage-dealt-means-that-sources-damage: "90d2a9b586fd"
    damage-does-not-itself-destroy/damage: df7ce045e4f5
    damage-does-not-itself-destroy/destruction: "4a63f16595d0"
    damage-is-divided-freely-among-blockers/all-to-hunter: "54c8a0f90091"
    damage-is-divided-freely-among-blockers/all-to-spawn: b8347dbd1117
    damage-is-divided-freely-among-blockers/one-and-three: "6fcca969d705"
    damage-is-divided-freely-among-blockers/three-and-one: "1234b83d5c6a"
    damage-is-divided-freely-among-blockers/two-each: "6c55141f6fd5"
    damage-is-marked-and-toughness-stays: "15d88b6282ff"
    damage-is-prevented-then-turned-into-results: "776686f4ac7b"
    damage-lowers-life: ef9427109889
    damage-of-one-source-is-unpreventable: ca94487e3b2b
    damage-reaches-creatures-planeswalkers-and-players/creature: "59b82a35344e"
    damage-reaches-creatures-planeswalkers-and-players/planeswalker: "ea8b4d036867"
    damage-reaches-creatures-planeswalkers-and-players/player: "cdc2f8c194ae"
    damage-removes-defense-counters: "a7744f85d5ec"
    damage-removes-loyalty-for-good: "29a03dd6b361"
    damage-stays-on-a-phased-out-creature: "814bea28d7b8"
    damage-takes-life-below-zero: "7f69b5295f4f"
    damage-takes-no-loyalty-or-defense-from-a-creature: "2a0240fbeeb9"
    damage-that-follows-prevention-is-a-new-event: "84f1c7e3b800"
    damage-to-a-creature-chosen-on-resolution: "10637edc4cc8"
    damage-to-each-player-hits-a-team-twice: "4a860afdcb03"
    damage-wears-off-while-phased-out: "9c6d72856438"
    damaged-player-orders-the-effects/double-first: fd15ce7d1ea2
    damaged-player-orders-the-effects/prevent-first: "89f47189dac1"
    "darksteel-citadel-is-played-as-a-land/first land": "68fc663bfb33"
    "darksteel-citadel-is-played-as-a-land/second land": d279f009e7f5
    darksteel-colossus-sacrifice-shuffles: "73322b04ba42"
    dash-hastes-and-returns/cast: "04d5c2940872"
    dash-hastes-and-returns/dashed: "3fd48a3f76b2"
    dash-sets-up-its-return-on-entering: c4a1af29579f
    "day-needs-two-spells/one each": "0ff74bc91e1c"
    day-needs-two-spells/two: "7a137457e03d"
    day-turns-to-night-in-the-untap-step: c9de40238666
    "day-turns-to-night/no spell": "80c2c97b589e"
    "day-turns-to-night/one spell": "87d8598115a8"
    "day-turns-to-night/opposing spell": e98c8b23abb5
    daybound-catches-up-at-night: "7c34730fcfb3"
    daybound-does-not-transform-even-for-a-moment: ee439f569931
    daybound-enters-transformed-at-night: d464e9f29263
    daybound-follows-only-the-day/Moonmist: d316a2a7db5c
    "daybound-follows-only-the-day/night and day": d4c8d54ab1f0
    daybound-front-face-is-never-seen-at-night: "7aaf98f742b0"
    daybound-makes-it-day: "4e2acedca4ec"
    dead-blocker-remembers-what-it-blocked: "9d39c9b3e8be"
    dead-commander-may-go-home/left: "3c2a041ba090"
    dead-commander-may-go-home/moved: "4674b491f04a"
    dead-creature-is-gone-before-priority: "77fee34bd50c"
    dead-creature-still-convoked-the-spell: "1d1363df642c"
    dead-creatures-counters-are-put-on-another: "596e999c3aee"
    dead-ring-bearer-is-no-ring-bearer: "86e7d6233ecb"
    deadeye-navigator-pairs-again: "034f1691099d"
    deadly-allure-needs-one-blocker: a9aa470cfce4
    death-in-the-cleanup-step-gives-priority: a4690e00f64d
    death-trigger-belongs-to-last-controller: "504efbd30f91"
    death-watcher-looks-back: "1e85d394df93"
    deathtouch-damage-destroys/destroyed: "24630ffe5fe1"
    deathtouch-damage-destroys/regenerated: f9b120b9ff45
    deathtouch-destroys-a-larger-creature: "0cdaf3b911a0"
    deathtouch-last-known: "2249f5bbc807"
    deathtouch-on-a-spell: "86f4c78446fb"
    deathtouch-one-is-lethal-for-trample: feaee9b9d428
    deathtouch-trampler-owes-nothing-to-a-lethally-damaged-blocker: "c1c650579721"
    decayed-attacks-once-and-never-blocks/attacking: "2ba87e3b2594"
    decayed-attacks-once-and-never-blocks/blocking: "3af7a8a726bb"
    deck-becomes-the-library: "6e584e09eb14"
    deck-building-ability-works-before-the-game: "508c27264def"
    deck-stays-within-the-commanders-colours: "1e95d5a32443"
    decks-are-shuffled-into-libraries: "35f49d14d5b8"
    declined-cascade-card-goes-to-the-bottom: ba14c2a0d46e
    decree-of-justice-two-mana-per-angel: ea5890e04338
    defeated-siege-is-cast-transformed/cast: ee66aa1af1c0
    defeated-siege-is-cast-transformed/declined: "50e11a37987c"
    "defender-cannot-attack/ability lost": ce66b9078732
    "defender-cannot-attack/with defender": "9408b525dee4"
    defenders-block-only-for-themselves: "6d0589937886"
    defenders-token-enters-without-attacking: "c028197cd124"
    defending-player-for-a-spell-is-the-nonactive-player: "2ef481df7986"
    defending-player-goes-by-each-attacker: "96d41088602c"
    defending-player-is-one-player: "3b7f5f0250c8"
    defending-player-is-worked-out-for-each-attacker: b4241cd70f8f
    defending-player-of-a-planeswalker/gone: "5b5ed17e057c"
    defending-player-of-a-planeswalker/still-attacking: "38975f667a63"
    defending-player-of-a-static-ability-is-the-one-attacked: c4ffca0c1479
    defined-x-is-worked-out-once: c4b78647a91e
    defining-ability-applies-first-in-its-layer: "68fddd1b781d"
    defining-ability-works-everywhere: ffd55dff6ed8
    defining-ability-works-in-every-zone: "78156374b234"
    deicide-looks-at-the-exiled-card: "789c24bd8860"
    delayed-mana-trigger-skips-the-stack: "7dbb7bd573df"
    delayed-trigger-fires-only-once: "20bb7a4617be"
    "delayed-trigger-follows-the-object/a new object": "415e8c922b06"
    "delayed-trigger-follows-the-object/no longer a creature": "f70bff1b9191"
    delayed-trigger-for-this-turn-expires: "df96f212f3e1"
    delayed-trigger-is-not-triggered-again: "a4ab23f4e6ff"
    "delayed-trigger-misses-an-earlier-departure/left after": da521ef312a6
    "delayed-trigger-misses-an-earlier-departure/left before": "384c3f3a5e87"
    delayed-trigger-waits-for-its-time: "6a7c3d5183ca"
    delayed-trigger-waits-for-the-next-untapping: "400fa460f706"
    delayed-trigger-with-a-duration-triggers-each-time: "a818a7c15520"
    delve-is-not-convoke: "74abaa96bdf0"
    delve-pays-a-cost-increase: "7f96037f9883"
    delve-pays-generic-only: cf71d95cd073
    delve-twice-pays-once: "6cba2e7c74d7"
    demonstrate-copies-for-two/copied: c568976b2d0d
    demonstrate-copies-for-two/declined: "7309b4acef4b"
    demonstrate-copies-take-new-targets: "8ffb47fe3eb9"
    departed-player-gains-no-control/bianca-leaves: a33b5f12449b
    departed-player-gains-no-control/bianca-stays: "0039ecb6576f"
    departed-player-gets-no-token: "96951dc18329"
    departed-player-pays-nothing: a4a8ab276386
    departed-player-takes-no-turn: ac21d9ad3b67
    departed-target-is-ignored/gone: "e7e5a68da55e"
    "departed-target-is-ignored/still there": "54d8e3184793"
    dependency-is-worked-out-again-at-each-step: f1b94d4a76c0
    dependency-loop-goes-by-timestamp: "4f77c9803063"
    descending-takes-a-permanent-card/instant: c4bc8be844d3
    "descending-takes-a-permanent-card/land card": "55b70c1bfc1f"
    destroy-goes-to-the-owners-graveyard: a3c83dd84926
    destroying-is-not-sacrificing: "71d3df67cec7"
    destroying-triggers-and-sacrificing-does-not/destroyed: "2c1a23f76dc6"
    destroying-triggers-and-sacrificing-does-not/sacrificed: "017804e93f52"
    detain-lasts-until-the-missing-turn: "7713793d3cd5"
    detain-lasts-until-your-next-turn/blocking: c3b1cafcc29d
    detain-lasts-until-your-next-turn/later: ebde55126441
    dethrone-needs-the-most-life/less: "4bc4393ec0e6"
    "dethrone-needs-the-most-life/tied for most": "9de51486232a"
    devoid-is-colourless: "3d094d4f706c"
    devotion-counts-only-your-permanents: "3a775f8e00df"
    devotion-counts-symbols: "711655575a80"
    devotion-is-raised-before-types-change: "5e1104bf7002"
    devour-gives-counters-for-each: e1f83c67e7cf
    devour-takes-the-named-quality: "80aa8016fab1"
    devour-x-squares: "2c0fa72419c8"
    devoured-creatures-are-counted/none: "8ddf3acc5fb0"
    devoured-creatures-are-counted/two: "3f17d6aa5373"
    "dies-means-to-the-graveyard/bounced and discarded": "2ca38e8c64ae"
    dies-means-to-the-graveyard/destroyed: ccfdecd94b0c
    dies-trigger-removed-on-the-battlefield: "1959953b9495"
    different-mana-values-is-not-different-names: c5848f37b66b
    different-names-in-a-search: "84ef22530bfe"
    discard-as-a-cost-is-not-caused-by-an-effect: be17bfc383b6
    discard-cost-from-controlled-hand: "59d7ba434fd9"
    discard-cost-works-from-the-hand: "2d5674bd231c"
    "discarded-unseen-has-no-type/to the graveyard": cdb67f520c0d
    "discarded-unseen-has-no-type/to the library": c9b2682ed304
    discarding-is-not-cycling: "672460ec845a"
    "discarding-player-chooses/by default": "0347270eaa10"
    "discarding-player-chooses/caster chooses": cc6c7b6f8f78
    discover-casts-or-keeps/cast: "200cac257558"
    discover-casts-or-keeps/kept: f871ba46c243
    discover-puts-the-rest-on-the-bottom: "4113f5d375f0"
    discover-that-finds-nothing: d86ff5657337
    discovered-card-is-the-last-one-exiled: cece772a60b4
    discovered-card-need-not-be-cast: bc7244b9e913
    discovering-is-not-cascading: "3199fc62b2bd"
    disguise-cost-sets-x: "00aa5e8b3f9a"
    disguise-has-ward: "1e0ff6293f9b"
    disguise-turns-up-without-entering: "5609de6b50b2"
    disrupt-draws-either-way/paid: "15aeaef0aa28"
    disrupt-draws-either-way/unpaid: b9c38227e535
    dissipate-uncounterable-not-exiled: e62fa72b0ed9
    distended-mindbender-x-is-zero-in-hand: "741ccac9f080"
    distributed-counters-are-put-by-the-caster: "6d5a62220be3"
    disturb-casts-the-back-face: efa610f6754a
    dividing-trigger-may-have-no-targets: "23b6fa8d1e08"
    "division-gives-each-target-at-least-one/a lost share does not move": "25af23ca5f7f"
    "division-gives-each-target-at-least-one/none for one target": b2dc4d66cce8
    division-must-be-whole: "39929b0b8510"
    division-need-not-be-lethal-to-any-blocker: "8e9478a1afe2"
    do-this-only-once-each-turn/declined: c02848fd0a5c
    do-this-only-once-each-turn/used: "74cfd60443d0"
    domineer-needs-both-types: "2e36feec9650"
    double-block-any-split: "1126dcdd95ac"
    double-faced-cannot-turn-face-down: "06313c189345"
    double-faced-card-has-no-adventure: "03656abe38ca"
    double-faced-card-shows-its-front-elsewhere: "9327be8d9603"
    double-faced-copy-transforms-underneath: "9295168dfd4c"
    double-faced-spell-is-cast-front-up: a4aed5f93433
    double-strike-gained-between-steps: "2817ef173167"
    double-strike-hits-twice: "20a78a95fca9"
    double-strike-lost-between-steps: "51ebbd3986b2"
    double-strike-twice-is-still-two-hits: dedcb1f84bd0
    doubled-counters-are-put-by-the-abilitys-controller: "780a9b2fd5df"
    doubled-mana-is-unrestricted: "2962fc14736d"
    doubling-a-players-life-doubles-the-teams: "210bb9a24877"
    doubling-counters: "3b588b875aa8"
    doubling-damage: "69c13fb03f53"
    doubling-damage-deals-twice-as-much: "9867ba970441"
    doubling-each-creature-goes-by-its-own-size: "7b8b04ef6c6d"
    doubling-life-is-a-gain: "09f21187e46b"
    doubling-mana: e38e4f5d5e48
    doubling-negative-power: "41e5ddce9ce5"
    doubling-one-kind-of-counter-leaves-the-others: "720f0b9bc7dd"
    doubling-power-is-a-fixed-bonus: "98e3761a1269"
    doubling-season-doubles-starting-loyalty: c6b4173b617b
    doubling-season-enters-with-double: "8325f0db9f36"
    dragonlords-servant-not-coloured-mana: "c15393a3c569"
    drain-power-moves-the-mana: "5fa04dd78ebe"
    draw-comes-before-draw-step-triggers: d00b46c15c91
    draw-comes-before-priority: b55bd6cb6c02
    draw-limit-counts-each-player: "177597189d6e"
    draw-limit-lets-the-first-draw-through: b9a20c663ef4
    draw-limit-stops-later-draws: "778dd1fee3a1"
    draw-reaches-only-its-range: "5fce31a331b8"
    draw-replaced-with-an-empty-library: "1080d0c3b5ae"
    draw-under-limited-range: "0fff4af81585"
    "drawback-is-an-ability/as printed": "b2a338691f74"
    "drawback-is-an-ability/without abilities": "4d97a4726c75"
    "drawing-from-nothing-loses-the-game/exactly enough": "5d8a954288e7"
    "drawing-from-nothing-loses-the-game/too few": a016cca3fb8b
    "drawing-past-the-last-card-loses/last card": d4fde2762ea1
    "drawing-past-the-last-card-loses/one too many": "79c3e4dcd3d8"
    drawing-the-game-is-not-losing-it: "0200ea96f1dc"
    drawing-the-last-card-is-safe: a3e3693939ee
    drawing-two-is-two-draws: "a2c44290a82f"
    dream-thief-does-not-count-itself: "81e78d61ea96"
    dredge-needs-enough-cards: f2acbaf0e0fb
    dredge-replaces-a-draw/declined: "2c0c189d4d72"
    dredge-replaces-a-draw/dredged: "240c38d9dc5e"
    dredge-replaces-only-your-draws: f2b45cf2c6fc
    drop-of-honey-does-not-target: "2a1a45df674b"
    dual-land-has-both-mana-abilities/forest: c7e2da079dc5
    dual-land-has-both-mana-abilities/plains: "9bea106623f3"
    dual-land-makes-the-colour-that-a-cost-needs: "4d9172ed7689"
    "duration-over-before-it-starts/gone after": "5e8661049379"
    "duration-over-before-it-starts/gone before": "36bf5e9757de"
    during-combat-spell-fits-any-combat: "e4d78a77205e"
    each-activation-has-its-own-x: "4582d1a819e9"
    each-attacker-has-its-own-defender: "88a9a1aec248"
    each-card-type-counts/artifact: "54aaa2d7d9b4"
    each-card-type-counts/creature: "5f03a1151661"
    each-creature-gets-its-own-shield: d1cf3e44de18
    each-creature-is-its-own-source: "2a0eaae73732"
    each-door-has-its-own-trigger: b7ca2760858c
    each-extra-turn-keeps-its-own-rider: "362037ea9104"
    each-face-has-its-own-colour: "895b0690e326"
    each-face-has-its-own-foretell-cost/adventure: "550805b85eb1"
    each-face-has-its-own-foretell-cost/creature: "6c3b3cfd96e5"
    each-fighter-fights: "e6edd2d3daf8"
    each-kicker-has-its-own-trigger: ba78f1260dbf
    each-madness-card-triggers-once: "0f703d3fcd66"
    "each-mode-adds-its-cost/both modes": "1000a668d2a2"
    "each-mode-adds-its-cost/one mode": c9a91756e49d
    each-of-several-triggers-is-seen-to-trigger: fe3a88a3977e
    each-planeswalker-has-its-own-activation: "33f067fcaa5d"
    each-player-chooses-then-all-act: d52013ccba1b
    each-player-controls-what-they-put-in: "17ee050fe9a0"
    each-player-draws-from-their-own-library: "004e3a68aa90"
    each-player-means-each-in-range: "3401d5f83172"
    each-players-upkeep-triggers-for-each-teammate: cdf866827ae3
    each-replaced-draw-finishes-first: c37316b13ce8
    each-source-deals-its-own-amount: "0a81147c4622"
    each-teammate-untaps-up-to-the-limit: f2161151a110
    each-upkeep-triggers-once-for-a-team: c1ff6cf55526
    each-vote-remembers-its-voter: "88b351e08296"
    each-word-is-a-creature-type: "7a2a3d1aca96"
    each-word-is-a-subtype: "5b4b9bea6f47"
    each-word-target-may-name-the-same-object: "523505a222ad"
    each-word-target-may-take-the-same-object: "d40b19990c47"
    earthbent-land-comes-back: "85919e821f54"
    earthbent-land-returns-from-exile: c0e5564f150a
    echo-after-a-change-of-control: "2b7fd5a12281"
    echo-is-due-once-for-a-summoning-sick-creature: "7ab56d18aaa1"
    "echo-is-due-once/not paid": e33ab4ef305c
    echo-is-due-once/paid: "2cf883dd7ef1"
    effect-allows-one-more-loyalty-ability: "2cc75aa651c8"
    effect-cannot-turn-up-what-must-stay-down: "39384c09a40a"
    effect-does-as-much-as-it-can/discard: c1262007d2df
    effect-does-as-much-as-it-can/mill: "482773cf0533"
    effect-fixes-the-flip: ecbe2cbc1a90
    effect-goes-on-after-its-ability-is-removed: "1165e1a18803"
    effect-keeps-its-set-in-later-layers: "8019253bf974"
    effect-lets-a-player-look-at-face-down-creatures: f867041c2d46
    effect-lets-one-fitting-spell-be-cast: "4cb28b20de86"
    effect-makes-a-player-lose: "3db907f17d97"
    effect-makes-the-game-a-draw: "8a762b52bac0"
    effect-names-the-source-of-damage: "836a0e42a199"
    effect-on-one-permanent-misses-a-later-one: d39cdd588288
    effect-sets-the-entering-status: bb7a8b8c4370
    effect-that-allowed-a-cast-finds-the-spell: "0794e4d01957"
    effect-unlocks-a-chosen-door: dd810670023a
    effect-waits-for-what-widens-its-set: "4c7b5d2b8aca"
    effects-apply-to-permanents-by-default: "b5ce407a9c0b"
    effects-do-not-reach-outside-the-game: "47d4c4ae4cad"
    effects-do-not-use-the-stack: "97063909cf6f"
    effects-on-different-players-both-work: "7bdbcab85cbf"
    effects-reach-only-the-battlefield: "58c522ee711b"
    eight-mulligans-in-multiplayer: "39698625be78"
    eighth-card-is-discarded: "5db4e6050d60"
    either-of-two-partner-abilities-will-do: a2f38b4286d5
    elder-of-laurels-counts-on-resolution: cf0a4eb26850
    electrolyze-no-draw-without-targets: "6693011ef61b"
    elvish-aberration-forestcycling-is-an-ability: edd08cf91046
    "embalm-makes-a-white-zombie/end step": a87d756d9102
    "embalm-makes-a-white-zombie/main phase": "2cd2bcdf7cd6"
    embalmed-token-is-white: "80396a6429f9"
    emblem-is-not-a-permanent: "889df3e9160c"
    emblem-outlasts-its-planeswalker: ead602983a4e
    emblem-stays-with-its-owner-in-other-turns: "8ae86cdadb9d"
    emblem-works-from-the-command-zone: "967348c21550"
    emblems-and-tokens-do-not-join-a-restarted-game: df6cbd7888cd
    emerald-medallion-not-coloured-mana: ee86d8e6f0e1
    emerge-from-artifact-takes-an-artifact: "4171bd1f0c32"
    emerge-needs-a-creature-to-sacrifice: "9374ce72ff83"
    emerge-reduces-only-generic-mana: "6379039424cf"
    emerge-takes-off-the-mana-value/enough: "59a12f31b61e"
    "emerge-takes-off-the-mana-value/too little": "28de5c8f38aa"
    emperor-always-has-range: e7be1fdc416e
    emperor-cannot-attack-at-first/general-has-left: c8848e7cd266
    emperor-cannot-attack-at-first/generals-in-between: "2edfc61d26b6"
    emperor-deploys-a-creature: a300b3baa49c
    emperor-generals-attack-their-neighbours: "6c7fb00f66e4"
    empty-hand-must-be-kept: "29c2511a2fb2"
    empty-library-is-not-on-the-list: "8b74cf5647d6"
    empty-stack-does-not-end-the-phase: b55c0697ffd9
    emrakul-controlled-player-concedes: "3c22836d0852"
    emrakul-no-illegal-choices: ecb912225cef
    emrakul-no-sideboard-access: "4247e08e0a93"
    emrakul-waits-out-skipped-turn: "98d68ae990fe"
    enchant-limits-the-target: b5847f95df3d
    enchant-player-only: "26a427efa7d1"
    enchantment-is-cast-in-its-controllers-main-phase/in-combat: "3702f583c92c"
    enchantment-is-cast-in-its-controllers-main-phase/in-response: "9fbde277e5f0"
    enchantment-is-cast-in-its-controllers-main-phase/main-phase: "7dc6ec2a3300"
    enchantment-is-cast-in-its-controllers-main-phase/opponents-turn: d2f31fb180e6
    enchantment-spell-resolves-onto-the-battlefield: b4d075aa1d6f
    "encore-sends-a-token-at-each-opponent/not as an instant": b26070989065
    "encore-sends-a-token-at-each-opponent/one opponent": "1f84c4c3ed6d"
    encore-tokens-split-up: "33cca76fedd2"
    end-step-does-not-back-up: "435d8696bc44"
    end-step-pump-ends-this-turn: "73d1614a5d02"
    ending-an-effect-takes-its-cost: "466f1dc30eec"
    ending-combat-ends-until-end-of-combat-effects: c74ea027dc4e
    ending-combat-goes-to-the-next-phase: "3402bd9af531"
    ending-combat-skips-its-last-step: f1a95dca8855
    ending-the-turn-checks-state: "0bd8d664af50"
    ending-the-turn-checks-state-before-damage-wears-off: "2285416a173f"
    ending-the-turn-drops-waiting-triggers: "606fe74999d1"
    ending-the-turn-exiles-the-stack: "527099723065"
    ending-the-turn-removes-abilities-from-the-stack: cd99e159b5f2
    ending-the-turn-skips-the-end-step: "86e00c782655"
    ending-the-turn-skips-to-cleanup: edba908e10f3
    endless-state-based-actions-draw: a036d1ffb43a
    endless-state-based-actions-draw-only-within-range: a13bdd4d98e2
    endure-gives-counters-or-a-spirit/counters: ad864b231919
    endure-gives-counters-or-a-spirit/gone: "0f6d98315274"
    endure-gives-counters-or-a-spirit/spirit: da775bcad3ae
    enduring-zero-makes-no-spirit: e9f5b4c9682e
    energy-written-as-a-number: "6a5df039720e"
    engines-start-at-speed-one: de66271ff9aa
    enigma-drake-power-in-every-zone: e543b37730c5
    enlist-borrows-power: "24965c5bfab4"
    entering-at-a-price/paid: "9cb8e0c82ea8"
    entering-at-a-price/unpaid: "7cc0593dfb31"
    entering-attacking-a-planeswalker-that-is-gone: "419d62ade590"
    entering-attacking-ignores-restrictions: "820ffc330633"
    entering-attacking-is-not-attacking-for-triggers: ffd7bcfc659d
    "entering-blocker-makes-an-attacker-become-blocked-once/was blocked": "466d854c76e6"
    "entering-blocker-makes-an-attacker-become-blocked-once/was unblocked": "4700f4a67e0d"
    entering-blocking-a-creature-that-is-gone: "420b1908edc8"
    entering-blocking-ignores-evasion: "29fae919228e"
    entering-card-is-not-exiled-from-the-library: c530227f81ee
    entering-costs-must-be-payable-together: "3237a3f99a01"
    entering-counts-changes-on-the-stack/bear: fcb7b07abf0e
    entering-counts-changes-on-the-stack/warrior: c258a4324229
    entering-counts-earlier-replacements: ba5649b93b49
    entering-counts-its-own-static-abilities: a5b2adc5fd3d
    entering-face-down-hides-enters-abilities: "400994a24e08"
    entering-may-move-other-objects: bd22f7fafc8b
    entering-permanent-ignores-existing-continuous-effects: "1e0594fcd3dc"
    entering-tapped-does-not-use-the-stack: e8a6fa46e1b8
    entering-tapped-is-not-becoming-tapped: "094240483bb2"
    entering-under-an-opponents-control: "1e0ceb6e9498"
    entering-uses-the-spells-x: c97729658b40
    entering-with-counters-is-putting-them-on: "566d3dfb3a66"
    entering-with-counters-leaves-it-entering-tapped: "2e8a4085c452"
    enters-already-with-the-added-type: ff69c83df282
    enters-as-a-copy: f133011ba512
    enters-tapped: "454ad2e17a4b"
    enters-tapped-works-on-the-way-in: ad930d87d79c
    enters-trigger-is-no-mana-ability: "86d8c5c618c7"
    enters-trigger-judges-range-afterwards: "16ea8442413e"
    enters-with-counters: "705291d2c819"
    entwine-buys-both-modes/entwined: "0b00e797b651"
    "entwine-buys-both-modes/one mode": "74c4c964fc31"
    entwined-modes-go-in-order: b437661d7891
    entwined-spell-has-every-mode: "7bf80dc2d23b"
    equal-attack-requirements-each-count: "2411853b5cc6"
    equip-needs-a-main-phase-and-no-sorcery: "32d1360813de"
    equip-needs-own-turn-and-an-empty-stack: "17fcef92a296"
    "equip-own-creature-as-a-sorcery/in combat": "69fe6cb968ee"
    "equip-own-creature-as-a-sorcery/opposing creature": e941c3983127
    "equip-own-creature-as-a-sorcery/own creature": "500b25e72f90"
    equip-planeswalker: "99c07e7b7598"
    equip-quality-needs-a-creature: "4448db102fb5"
    equip-targets: e77d75ee9c82
    equip-to-the-same-creature-does-nothing: "7356ca37f040"
    equip-with-a-quality/legendary: "0d1a94ec5f0a"
    "equip-with-a-quality/not legendary": a05954fe4197
    "equip-with-a-quality/plain equip": "0a1dad19cb2b"
    equipment-bonus-moves-with-it: "1551edf6b340"
    equipment-comes-off-out-of-range/range-1: "502863ad0242"
    equipment-comes-off-out-of-range/range-2: "57206d5c557e"
    equipment-enters-unattached: b485c29640c0
    equipment-enters-unattached-if-it-cannot-equip/illegal: a02a6b31a36b
    equipment-enters-unattached-if-it-cannot-equip/legal: "60a36c975eaa"
    equipment-falls-off-a-noncreature: "6194ac6cdf06"
    equipment-follows-a-creature-phased-out-until: "480e74f50e14"
    equipment-is-an-artifact-type: "c89223644b88"
    equipment-is-stamped-as-it-attaches: "da42bc1c08d2"
    equipment-on-a-noncreature-comes-off: "68b3cab62ac3"
    "equipment-phases-in-attached/creature dies": e5a6a8c0f01d
    "equipment-phases-in-attached/creature stays": f077ee12d343
    equipment-stays-when-its-creature-dies: c159a8634186
    equipment-that-can-not-phase-out-falls-off: f0f917e6fe05
    equipment-that-left-attaches-to-nothing: "09be819b4fca"
    equipped-creature-is-the-one-it-is-on: ff177f67ded2
    "erhnam-djinn-must-pick-any-opponents-creature/second player": "212c73b8b6e7"
    "erhnam-djinn-must-pick-any-opponents-creature/third player": "97dc4e29c2cb"
    escalate-costs-more-for-more-modes/both: e044efe53d27
    escalate-costs-more-for-more-modes/one: "098be4b17632"
    escape-casts-from-the-graveyard: "5295dae52a3a"
    escapes-with-an-ability/escaped: c75cdb80d25b
    "escapes-with-an-ability/from hand": fd5dbf2bf797
    escapes-with-counters/escaped: "2a88502314d2"
    "escapes-with-counters/from hand": b46f5000bb1c
    essence-drain-no-life-without-target: e691d3c4142d
    essence-flux-checks-after-return: f89fcee49809
    etali-additional-costs-apply: "20f0700397b6"
    eternalize-makes-a-black-zombie: bb89c2a89341
    ethereal-armor-counts-auras-on-opponents: "44b45328bdde"
    ethereal-haze-source-out-of-range: "869391001be4"
    evasion-abilities-add-up/flying-and-shadow: "370f702112f7"
    evasion-abilities-add-up/flying-only: "31f0df229b05"
    every-creature-type-goes-with-the-creature-card-type: ce6349ef005d
    every-opponent-is-a-defending-player: "3c7d3b04e503"
    every-other-team-is-an-opponent: abcac7ab725f
    every-x-on-a-spell-is-the-same: "7e7ef9c312c3"
    everyone-else-is-nonactive: c5aa97a7fc17
    evidence-must-add-up/one: "48c7eae53428"
    evidence-must-add-up/several: "583a46548d97"
    evidence-needs-enough: "23da1906dff5"
    evidence-pays-for-what-follows: "7f7777951c11"
    evoke-sacrifices-on-entering/cast: "828838e43558"
    evoke-sacrifices-on-entering/evoked: "04c666b066b6"
    evolve-needs-a-larger-newcomer: "9d3045e63ca1"
    exactly-as-many-targets-as-it-says: "64c2279617e0"
    exactly-two-different-modes: "9666bcdc68d0"
    exalted-ignores-an-opponents-attacker: "5d73174ecb74"
    exalted-needs-a-lone-attacker/alone: "2eccd3c5f2f1"
    "exalted-needs-a-lone-attacker/left alone later": "52488145f763"
    excess-damage-counts-marked-damage/damaged: bb2cda39381a
    "excess-damage-counts-marked-damage/no excess": "4935b7f0870d"
    excess-damage-counts-marked-damage/undamaged: "6360984e7a33"
    excess-damage-counts-what-is-marked/hurt: "8ee1100fe1f2"
    "excess-damage-counts-what-is-marked/no excess": "595f0e518086"
    excess-damage-to-a-planeswalker/beyond: ba62464b4a95
    excess-damage-to-a-planeswalker/equal: "6462c8b24ded"
    "excess-damage-trigger-needs-more-than-lethal/exactly lethal": "2d697d0d75fd"
    "excess-damage-trigger-needs-more-than-lethal/more than lethal": "6ec181e23542"
    excess-is-never-more-than-the-damage: b8cfa17ea711
    excess-over-deathtouch-is-all-but-one: "8e1a4a106109"
    exchange-fails-if-life-cannot-be-gained: "37e746615371"
    exchange-is-all-or-nothing: "29c2d4317953"
    exchange-life-with-toughness: f04d882bd77d
    exchange-of-auras-attaches: "80a5038f01e7"
    "exchange-of-control/one player": "9ce7fd485879"
    "exchange-of-control/two players": "7e47c97e95c5"
    exchange-of-life-and-power: "8825c52fc035"
    exchange-of-life-is-gain-and-loss: "64b127e0861e"
    exchange-of-life-needs-both-players: a610c814ef22
    exchange-of-text-boxes: "6716f1af63ae"
    "exchange-that-cannot-be-made-cannot-be-chosen/it is gone": "8acd80ad96e2"
    "exchange-that-cannot-be-made-cannot-be-chosen/it stays": "0231c0cebbe9"
    exchange-with-an-empty-zone: "317fc1b07ac8"
    exchange-with-an-equal-life-total-changes-no-life: "8de521a3836e"
    exchange-within-one-side-makes-no-control-effect: "7d5109c458f4"
    exchanged-text-boxes: "7f0168760b28"
    "exchanged-text-boxes-go-back/a creature leaves first": "838984e07be8"
    "exchanged-text-boxes-go-back/the enchantment leaves": b8124225d3d8
    excluded-colour-cannot-be-chosen: "2b3926160305"
    exert-an-untapped-creature: "57cf20536d18"
    exert-skips-one-untap/exerted: "0bad08bd6ea2"
    "exert-skips-one-untap/not exerted": "63c919b096a5"
    exhaust-only-once: "6fea6c1dd404"
    exhaustion-holds-what-is-tapped-later: "56a4d949b675"
    exile-does-not-wait-for-state-based-actions: "07f38be79302"
    exile-from-any-zone: "3d671c3f277f"
    exile-until-ends-without-the-stack: f495c0a0e895
    "exile-until-for-each-opponent-after-the-source-has-left/it leaves": "3c06a1715f4f"
    "exile-until-for-each-opponent-after-the-source-has-left/it stays": "43ef990b98d4"
    exiled-aura-is-not-found-by-its-trigger: cf1cad932406
    exiled-card-can-be-several: "d4b1bda5275f"
    exiled-card-means-this-objects-own: ce47f1fe8f91
    exiled-cards-are-face-up: "80afa028c84f"
    exiled-commander-goes-home-by-its-owners-choice: "6dad2756465c"
    exiled-instead-is-not-seen-to-die: "6f28ddd07ae7"
    exiled-ninja-is-not-attacking: "5553ba719a5d"
    "exiled-until-returns-during-resolution/cheap creatures": "3f2e613209f3"
    "exiled-until-returns-during-resolution/costly creatures": f79c72ba6e9d
    exiled-until-returns-to-its-owner: adae56468ab8
    exiled-when-the-last-control-effect-ends: "40f058d9909e"
    exiling-a-graveyard-exiles-its-cards: "373ae3ed98a1"
    exotic-orchard-never-colourless: "7887d8b4f303"
    expend-counts-the-whole-turn: "4dc65a598def"
    expend-counts-your-own-mana: cff31e1e8d7e
    "exploit-triggers-on-the-sacrifice/after it has left": "51fa7dece7d5"
    exploit-triggers-on-the-sacrifice/another: "2428331f08ec"
    exploit-triggers-on-the-sacrifice/declined: "9e4ba129fc55"
    exploit-triggers-on-the-sacrifice/itself: "d1739aa67a2f"
    exploiting-is-sacrificing: "4c3068eedb13"
    exploration-allows-two-lands: a9e2955ab97e
    exploration-lost-after-one-land/exploration-destroyed: "4fa87618724c"
    exploration-lost-after-one-land/exploration-kept: bdc9bbf89353
    exploration-replayed-after-two-lands: "1e257eeebcf6"
    explore-after-leaving: "c12598504acf"
    explore-finds-a-land: "309e0d1a1291"
    explore-finds-a-nonland/binned: "13926e65d1ab"
    explore-finds-a-nonland/kept: b8ed9ae6f0e3
    explore-not-on-anothers-turn: "a457a5af7d3f"
    explore-with-no-library: "68eea711c14b"
    explored-card-may-stay-on-top: "61cb20f01930"
    extort-drains-each-opponent: f6627cf02d1e
    extra-combat-comes-directly-after-this-phase: "0fb01026cdb0"
    "extra-combat-only-after-a-main-phase/in combat": "6d8e51f2c2ae"
    "extra-combat-only-after-a-main-phase/second main phase": eed64ca8dc72
    extra-triggering-needs-the-named-cause: "718621cd8685"
    extra-turn-is-the-next-turn: "4b17f91ee369"
    extra-upkeep-comes-directly-after-the-first: bf4332986ec2
    extractor-demon-leaves-trigger: "5975e4e58c7c"
    extractor-demon-three-seats-away/range-1: b51df2a0548a
    extractor-demon-three-seats-away/unlimited: a1f9b4bffebd
    fabricate-gives-counters-or-servos/counter: e23b35ea59ab
    fabricate-gives-counters-or-servos/servo: ee22fe8996dc
    face-down-applies-after-copying: "89ec6ce9e5a5"
    face-down-cannot-be-turned-face-down: f2e0f8fb04fe
    face-down-card-has-no-adventure: d54986f26b71
    face-down-card-is-turned-up-to-be-cast: "87a055f24d43"
    face-down-copy-without-morph/copying: "564dacff8070"
    "face-down-copy-without-morph/not copying": d38fa8886479
    face-down-creature-has-only-listed-characteristics: "5f1947d08e8b"
    face-down-double-faced-card: "3089b0601a20"
    face-down-double-faced-card-does-not-transform: a9d9376e58a5
    face-down-forest-turns-up-as-a-creature: "62b54685a54f"
    face-down-permanents-are-revealed-as-the-game-ends: "84f2738ce1a2"
    face-down-spell-cannot-be-turned-up: f2544821646d
    face-down-spell-has-no-colour: "5b339203da12"
    face-up-creature-has-no-morph-action: f98ce57ab56f
    fact-or-fiction-emperor: "05b02397901d"
    fading-sacrifices-when-none-is-left/entering: c2ec170c0a4a
    "fading-sacrifices-when-none-is-left/running out": ab62c512354c
    "failed-attachment-is-not-done/a creature": f9d94601a885
    "failed-attachment-is-not-done/no longer a creature": ab09957530c0
    failed-draw-is-forgotten: "3813be13cbf7"
    failed-draw-is-no-card-drawn: "1598c63c8b52"
    familiars-ruse-needs-another-spell: "919be9c0b6a6"
    fateseal-sorts-an-opponents-library: "718d419b6be0"
    fear-blocked-by-black-or-artifact: "82ad50173f53"
    feast-of-blood-no-life-without-target: "1f5964b0c13f"
    fellwar-stone-tapped-lands-count: "63abd91b146d"
    "fiery-gambit-choose-after-each-flip/loses the second": "91f93ac64bee"
    fiery-gambit-choose-after-each-flip/stops: "6609e766d582"
    "fiery-gambit-choose-after-each-flip/wins twice": feb6826cd220
    fight-is-mutual-damage: "a56aceaae3c9"
    fight-is-not-combat-damage: "8f5037300a38"
    fight-needs-both: "5a3fe035a2de"
    fight-needs-creatures-and-power: b780349aa321
    fighting-itself: "04b076cda745"
    final-chapter-is-the-highest: c6586e7acf91
    final-chapter-of-your-own-saga: "53994bb20468"
    final-chapter-trigger-watches-only-your-sagas: a1f5078521e5
    finality-counter-exiles-instead: "271ac5908f01"
    finished-saga-is-sacrificed: d7d7669abf34
    first-commander-damage-is-counted-exactly: "107e4aba3405"
    first-day-is-no-change-from-night: "9db94f295039"
    first-day-is-not-night-becoming-day: "44da0114b272"
    first-draw-of-the-step-is-spared: f157df1de970
    first-mulligan-is-free: "0f1c1dd7843d"
    first-optional-target-may-be-left-out: "1fff68f6a7db"
    first-strike-gained-between-damage-steps: e47da9e67b8a
    first-strike-gained-too-late: f1c0efa99998
    first-strike-makes-two-damage-steps: "93c7e42e65ce"
    first-strike-twice-is-one-hit: cd18f30480d8
    first-striker-kills-before-the-blow-back: ddf6c8c877e6
    first-striker-kills-its-blocker-unhurt: "5b4db6f57032"
    first-turn-is-the-starting-players: "5c31634b9209"
    five-permanent-types-stay: d919a95cfbc2
    flame-javelin-red-whatever-paid: a7c9279499e3
    "flame-javelin-reduces-only-generic/all red": "8f602867b152"
    "flame-javelin-reduces-only-generic/one generic": c171ce4bff85
    flamewake-phoenix-need-not-pay-to-attack/paid: "466ab85f7fdc"
    flamewake-phoenix-need-not-pay-to-attack/unpaid: "78df88367fcb"
    flanking-shrinks-blockers-without-it: adba2f8b5a13
    flash-bought-with-an-extra-cost: "30d7f75621e0"
    flash-creature-on-the-other-turn: "5cdf0f7cbfd5"
    flash-from-elsewhere-spares-the-sacrifice: b31fb5c41093
    flash-has-no-effect-on-a-land: "6363051caa80"
    "flash-while-a-condition-holds/with a Desert": "91f9ebb5163e"
    "flash-while-a-condition-holds/without one": "f8f1009c2cf6"
    flash-works-from-the-hand: "7bf940514642"
    flashback-casts-then-exiles/countered: "616c7a49c64c"
    flashback-casts-then-exiles/resolves: "5a8fe106a397"
    flashback-spell-cannot-return-to-hand: b6f5ea313d1c
    fleeting-distraction-no-draw-without-target: de239748a72e
    flickered-attacker-is-out-of-combat: "2f4b4cbf5620"
    flickered-card-returns-front-up: "6ea843272012"
    flickered-commander-offers-no-choice: "412196e3c346"
    flickered-creature-is-a-new-object: "55326939c1c3"
    "flier-blocked-only-by-fliers/flier blocks flier": "833a3b016ec8"
    "flier-blocked-only-by-fliers/flier blocks ground": "02ab5f673f97"
    "flier-blocked-only-by-fliers/ground blocks flier": f66d8d245891
    flip-card-is-normal-in-the-library: "8ab0a6efc4a5"
    flipped-card-forgets-on-leaving: "4cbdec87627f"
    flipped-creature-uses-its-lower-half: "42aea2981a23"
    flipped-half-is-not-cast: edb12871ba24
    flipped-name-can-be-chosen: a4f73744a2f0
    flipped-permanent-copies-the-flipped-half: "419e710b452a"
    flying-after-blocks-is-too-late: "19b06b973965"
    fog-needs-both-in-range/blocked: a6180ad5867b
    fog-needs-both-in-range/both-in-range: "4a55a091ff16"
    fog-needs-both-in-range/unblocked: "53ff9794f56e"
    fog-prevents-only-what-it-names: ebf8db243993
    food-token: fb8509073775
    for-mirrodin-comes-with-a-rebel: "423a0f226098"
    "forage-needs-three-cards-or-a-food/a Food": "4c41d30e4451"
    forage-needs-three-cards-or-a-food/none: "0bfa4b720e10"
    forage-takes-three-cards-or-a-food/cards: b0540c6823f5
    forage-takes-three-cards-or-a-food/food: "867a443e6158"
    forager-chooses-three-cards-or-a-food/cards: aaad2f012a39
    forager-chooses-three-cards-or-a-food/food: "59cf4311f94d"
    foraging-sacrifices-the-food/cards: "41165291a7fa"
    foraging-sacrifices-the-food/food: "fa88b384ad9a"
    forbidden-search-cannot-be-chosen-for-its-shuffle: "2570c2dc410c"
    force-bubble-one-takes-it-all: "331d5f927f67"
    forebears-blade-stays-without-target: dc84dcbc2db2
    forecast-once-in-its-owners-upkeep: efc2fcc384d5
    "foretell-any-time-on-own-turn/other turn": "042788113bfd"
    "foretell-any-time-on-own-turn/own upkeep": c1c28848dee1
    foretell-for-a-later-turn: "28eea65fd35e"
    "foretell-only-in-your-turn/other turn": "94e964db191b"
    "foretell-only-in-your-turn/own end step": "6aa98b70c712"
    foretelling-costs-two: "15eed24e0ff0"
    foretold-card-without-a-mana-cost-can-not-be-cast: "8d90a01eaf6e"
    foretold-spell-knows-it/foretold: "434e2146e5eb"
    "foretold-spell-knows-it/from hand": "5334c387c298"
    "former-battle-cannot-be-attacked/now a land": f333660ac38d
    "former-battle-cannot-be-attacked/still a battle": f9a8ef6f0d55
    fortification-comes-off-out-of-range: "180ae44bb6f0"
    fortification-goes-on-a-land: "6b5891970635"
    fortified-is-not-modified: "53668314908a"
    fortify-attaches-to-a-land: "78aa9b4e808d"
    found-card-is-not-revealed: d4754a149293
    four-copies-across-deck-and-sideboard: "8bc0453f4731"
    free-spell-cannot-also-be-overloaded: "40cab2e048df"
    free-spell-cannot-be-convoked: "384a4a9ec274"
    freerunning-needs-an-assassin-or-commander/assassin: e7b375377654
    freerunning-needs-an-assassin-or-commander/commander: "30f45b9eda14"
    freerunning-needs-an-assassin-or-commander/neither: c15cdd36b1f7
    frenzy-forbids-lands-from-hand: b2e6d3138e9d
    frenzy-pumps-the-unblocked/blocked: "9c08e3dea14c"
    frenzy-pumps-the-unblocked/unblocked: "4c9d0f521eb0"
    full-party-is-four/four: "3345ac958521"
    full-party-is-four/three: be3f959c5f20
    full-text-follows-the-top-card: cf10e0e5177e
    full-text-includes-name-and-size: "2769d6946a84"
    fully-unlocking-a-room: da9d9de5ffcf
    fully-unlocking-needs-both-doors: "58149f284720"
    fungal-infection-no-token-without-target: cf842a8f9403
    furnace-arrives-in-response: "1631f96e35e0"
    furnace-destroyed-in-response/destroyed: "2ea11abd2b56"
    furnace-destroyed-in-response/left-alone: "683208b20609"
    furnace-of-rath-stops-at-range: cd27dc675850
    furnace-waits-for-damage: f5b2cd2b9666
    fuse-casts-both-halves: bc41cd5edf57
    fused-spell-combines-its-halves: ca3cc3ed4be5
    fused-spell-goes-left-to-right: "24c6ad803edc"
    future-sight-needs-a-land-play: e700c92bc329
    future-sight-next-card-hidden-while-casting: a7ebaa312268
    gaeas-protector-no-able-blocker/tapped: a52610df50b9
    gaeas-protector-no-able-blocker/untapped: a324f0b08191
    gained-abilities-of-other-cards: "e1c8975e5a73"
    gained-ability-names-its-new-holder: "59c67a5c9dbd"
    "gained-activated-abilities-include-mana-abilities/of a land type": ce4be0a29001
    gained-activated-abilities-include-mana-abilities/printed: "28ae9200f0d9"
    gained-linked-abilities-stay-a-pair: "6d710641b5e3"
    gaining-life: "1fceb9ee2881"
    gaining-no-life-is-not-replaced/one: a807487e6d94
    gaining-no-life-is-not-replaced/zero: "504d938efa49"
    gaining-no-life-triggers-nothing/three: "5816b4b7ab64"
    gaining-no-life-triggers-nothing/zero: "15f696515d04"
    gamble-no-pause-before-discard: cdd84d209c1d
    game-goes-on-without-a-player: e3e6f4422476
    game-trail-cannot-reveal-another: "62bd938ce066"
    game-waits-for-departed-players-decision: b082f9bc93e7
    garruks-packleader-power-checked-at-trigger: aaee3d54d203
    gate-is-not-a-basic-land-type: c1ae3d2fd98f
    geist-of-saint-traft-angel-attacks-elsewhere: "382f36d9fe5c"
    generic-alternative-of-a-hybrid-costs-two: "43a81c1e8718"
    generic-cost-takes-any-mana: "73881fc3a12e"
    "generic-reduction-spares-colored-mana/colored part": "5743e0818c36"
    "generic-reduction-spares-colored-mana/generic part": "3ef62fff7a3c"
    genesis-chamber-tokens: fb581fec3635
    gift-comes-before-the-spells-effects: "4cffe099c2f2"
    "gift-is-given-if-promised/not promised": "378bd7d930c5"
    gift-is-given-if-promised/promised: "38c70a57b0f8"
    "gift-of-a-permanent-is-a-trigger/not promised": c5d7b75dfb21
    gift-of-a-permanent-is-a-trigger/promised: "9c844724d2b8"
    gisa-and-geralf-cast-before-opponent-acts: "9b1ea15c5b0b"
    goad-ends-on-the-goaders-turn: "208edc590244"
    goaded-attacks-someone-else: "71dccfb64351"
    goaded-by-two-players: "4abb2dda645d"
    goaded-twice-by-one-player: "81c745a1b699"
    goading-twice-does-not-outweigh-another-goader: ed2747d992f0
    goading-twice-makes-no-stronger-demand-to-attack: "4385e61fb89c"
    goblin-grenade-noncreature-goblin: "2ae0d44c1647"
    goblin-matron-finds-tarfire: "81512ec70c29"
    goblin-warchief-not-coloured-mana: "1cbbdde1b3e6"
    goblinslide-pays-on-resolution/declined: "556b430e0755"
    goblinslide-pays-on-resolution/paid: "2f3d0ad60180"
    gold-token: "176963231989"
    goldmeadow-dodger-block-stands: daff0169fde3
    golgothian-sylex-goes-by-name: "244eeed67b46"
    graft-moves-a-counter: "4c74a01bc55e"
    grand-abolisher-allows-cycling: "410da48dec67"
    granted-ability-belongs-to-the-creature: "676db4e49e33"
    granted-ability-follows-the-spell: ecd6ce6a3480
    granted-ability-keeps-its-instructions: cc17d78bf68e
    granted-ability-names-its-own-source: c8150b80a700
    granted-activated-ability-counts-when-it-resolves: "6d07772d3fac"
    granted-flashback-costs-the-half: "319f1fdb7ad0"
    granted-flashback-follows-the-card: "27f9d2712893"
    granted-flashback-goes-by-the-half-that-is-cast: "759779bbe794"
    granted-keyword-cost-is-the-mana-cost: "83f07968fc65"
    granted-prowl-can-be-paid: "8ac3591fa036"
    granted-riot-works-on-entering/counter: "9b6ec4fa21e7"
    granted-riot-works-on-entering/haste: ad47ab46d985
    granted-static-ability-goes-on-counting: f06df2e5f420
    granted-static-ability-keeps-its-place: ab3749e91bb2
    grave-betrayal-zombie-once-returned: "5e8da4f0e7ff"
    gravecrawler-zombie-needed-only-to-cast: fb0e98cffacd
    gravelgill-axeshark-persist-looks-back/counter: fa3c4aee2993
    "gravelgill-axeshark-persist-looks-back/no counter": "100274369366"
    gravestorm-counts-the-dead: "839d1eb6d025"
    graveyard-is-face-up: f752baa17b51
    gray-ogre-through-the-sublayers: "0759064893cb"
    greatest-among-several: e9347484ae64
    had-to-attack-needs-a-requirement: "44e1448af5cf"
    half-of-a-sacrifice-is-not-doing-it: dd32126c6803
    half-your-life-is-half-the-teams: "0237bc8c1af1"
    halves-are-rounded-as-told/down: "1ce393778a73"
    halves-are-rounded-as-told/up: "e7970eedbb46"
    halves-round-as-the-card-says/down: "2341a85b7bd3"
    halves-round-as-the-card-says/up: "e0c9f08087c8"
    hand-may-exceed-seven-until-cleanup/no-maximum: "58efbe5e6a75"
    hand-may-exceed-seven-until-cleanup/usual-maximum: "55c4182dd075"
    hand-size-changes-add-up: e56fab760e11
    hand-size-effects-apply-by-timestamp: "b4aa5e3514ea"
    hand-size-stops-at-zero: "6239b1de5f2f"
    hands-are-drawn-after-the-choice: "43a0f05383a4"
    haphazard-bombardment-no-time-to-respond: "4d4b3c42c75a"
    haphazard-bombardment-skips-indestructible: ce148b3c1452
    "harmonize-taps-a-creature-for-less/a creature": "12252e564f9f"
    harmonize-taps-a-creature-for-less/none: "f70603065ffd"
    haste-attacks-at-once: a96448d3e846
    haste-taps-at-once: "13479ffc18cb"
    haunt-on-a-spell-needs-it-to-resolve/countered: "1cad6d0b71fd"
    haunt-on-a-spell-needs-it-to-resolve/resolves: "7360bdacbb5a"
    haunt-triggers-when-the-haunted-dies/another: cb6b115200ff
    "haunt-triggers-when-the-haunted-dies/the haunted": "809efefaff8c"
    haze-covers-a-later-creature: b463d08371ef
    heads-is-not-a-win: b66764eb1c44
    held-for-one-players-untap-step-untaps-in-anothers: ef686ffcdfe0
    hexproof-from-a-colour/black: "8ebdd4207455"
    hexproof-from-a-colour/red: ba8331741399
    hexproof-from-each-colour/coloured: "6c00e1c562da"
    hexproof-from-each-colour/colourless: d415e89f7c71
    "hexproof-from-one-colour/an opponent": d9cfb5a2b2f8
    "hexproof-from-one-colour/its controller": "282dc1aac9ea"
    hexproof-from-two-colours/black: "9b2f63ea8b00"
    hexproof-from-two-colours/blue: d8c7edc18827
    hexproof-from-two-colours/red: "59aa0341a813"
    hexproof-player/opponent: de86a4b09fac
    hexproof-player/self: "c17d6d1b2349"
    "hexproof-stops-only-opponents/opposing ability": "06b885aa4b32"
    "hexproof-stops-only-opponents/opposing spell": eb7e1c555dce
    "hexproof-stops-only-opponents/own spell": aa4a624f0796
    hideaway-exiles-one-face-down: "81fa5866aa09"
    highest-life-total-is-read-once: "323f382551ce"
    historic-is-legendary-artifact-or-saga/legendary: "94c0e2d4004e"
    historic-is-legendary-artifact-or-saga/plain: "95eb30484b8c"
    historic-is-legendary-artifact-or-saga/saga: f1883fac52e5
    historic-spells/Saga: "28a0e5de90ea"
    historic-spells/artifact: "7232d2bbe055"
    historic-spells/legendary: "23cc44a214d4"
    historic-spells/plain: c9a4afbd8798
    hooded-hydra-last-known-counters: "08510b35a2e5"
    horsemanship-needs-horsemanship: "773c6e4cf75d"
    hunting-kavu-target-gains-flying/flying: a68dd5f61a6f
    "hunting-kavu-target-gains-flying/no response": edce9154fd64
    hurkyls-recall-goes-by-owner: "6f54a4dcad27"
    "hurried-only-outside-sorcery-timing/as a sorcery": abb993028421
    "hurried-only-outside-sorcery-timing/in combat": bfb25068c212
    "hurried-only-outside-sorcery-timing/in response": d7ba6872dd88
    "hurried-only-outside-sorcery-timing/other main phase": c647020e914d
    hybrid-and-phyrexian-symbols-give-color: fe4536e05b3e
    hybrid-cost-on-resolution-takes-either-color: "3c20179bdf5c"
    hybrid-symbol-counts-its-larger-half: "41488d7b6a5f"
    hybrid-symbol-counts-one: "7188ff959954"
    hybrid-symbol-takes-either-color/green: "72ba07bd63c9"
    "hybrid-symbol-takes-either-color/one of each": "746f689d93b7"
    hybrid-symbol-takes-either-color/white: bba2d318e20a
    if-you-do-checks-the-choice: "34ce8b5b67e9"
    ignored-roll-never-happened: "7d08c09f16d0"
    illegal-attack-is-undone-whole: "096a0d577567"
    illegal-block-is-undone-whole/both-on-the-giant: "0cb213645ef8"
    illegal-block-is-undone-whole/other-blocker: cc4a2234c6cd
    illegal-cast-is-undone: "1753a3288b89"
    illegal-target-is-spared-while-the-rest-resolves: "682e938d5821"
    illegal-target-may-be-kept: "11429d338fd5"
    impending-counts-down-to-a-creature/impending: c9f124905a3a
    impending-counts-down-to-a-creature/plain: "55122bf5cbdc"
    imperial-hellkite-may-fail-to-find: "8669c1ca3f95"
    "impossible-attachment-cannot-be-chosen/a creature": "6d6ddcc5453e"
    "impossible-attachment-cannot-be-chosen/no longer a creature": "9577e1eedb64"
    impossible-event-cannot-be-a-cost: "41679ffbc659"
    impossible-event-cannot-be-replaced: eec350ca0c79
    impossible-option-cannot-be-chosen: "43bf1d35d881"
    impossible-part-is-ignored: "577533c9dd94"
    impossible-rider-is-ignored: "06d81245dee4"
    imprisoned-in-the-moon-takes-a-plains-mana: "3e5d40909617"
    improvise-pays-generic-mana: "b2c3c2f4ca2b"
    increase-comes-before-a-bounded-reduction: bc68e84e5a5b
    increased-mana-keeps-its-restriction: "150c85d0af46"
    increased-unpayable-cost-is-still-unpayable: cfa0d1d2a28a
    increases-come-before-reductions: "76a6c385094e"
    incubator-becomes-a-phyrexian: bbb44d011725
    incubator-token: "8a742b163f69"
    indestructible-outlasts-lethal-damage-quietly: "60949d1e1d0f"
    indestructible-survives-destruction/damage: c9cedc42b00e
    indestructible-survives-destruction/destroy: "7e0dda2be550"
    indestructible-survives-destruction/sacrifice: f7840b0df233
    indulgent-aristocrat-sacrifices-itself: ffffb5dc498a
    infect-damage-gives-poison: "894a5c045610"
    infect-last-known: "84b9748b6e94"
    infect-poisons-a-player: "2b8482d7c19b"
    infect-shrinks-a-creature: "4bdf7f735659"
    infect-twice-counts-once: "91b746d877dc"
    infiltration-lens-blocker-out-of-range/range-1: "7ba18284350a"
    infiltration-lens-blocker-out-of-range/range-2: aaeb6f96c01a
    information-is-read-on-resolution/gone: c1e9a625fc2d
    "information-is-read-on-resolution/still there": b3b9364a5169
    ingest-exiles-the-top-card: fe0e1dae1b7d
    "instant-any-time-sorcery-only-in-own-main-phase/creature waits for an empty stack": dde08380cd3d
    "instant-any-time-sorcery-only-in-own-main-phase/creature waits for the main phase": "06946aa32877"
    "instant-any-time-sorcery-only-in-own-main-phase/instant in upkeep": "92f459ff678c"
    "instant-any-time-sorcery-only-in-own-main-phase/only the instant on the other turn": cc30eb814b43
    instant-cannot-enter-the-battlefield: "a1fc6b05c372"
    instant-is-cast-whenever-one-has-priority: f9d740033df1
    instant-resolves-then-goes-to-the-graveyard: "ebdb05688ac6"
    instant-timing-bars-use-during-payment: cc1a9737ab87
    instants-and-sorceries-are-not-permanents: "0a8eadfbe204"
    instead-does-not-use-the-stack: "50d34777082b"
    instructions-follow-the-written-order: "46407b887258"
    "intervening-if-is-checked-twice/false at first": f00119d906f5
    "intervening-if-is-checked-twice/false on resolution": "428e59c705d3"
    "intervening-if-is-checked-twice/true both times": bb5409d55cde
    intimidate-lets-artifacts-and-its-colour-block: "1b3cba28e0e0"
    investigate-makes-a-clue: "527a418dcd92"
    is-attacked-triggers-once: f9ee11e74c96
    island-of-wak-wak-is-no-island: "50cfad7f8339"
    isochron-scepter-copy-not-cast: cc89baf8255f
    "ivory-tower-small-hand/five cards": "26fababd71c0"
    "ivory-tower-small-hand/three cards": "5344d34d9b0d"
    jeering-instigator-targets-own-creature: bc002bb6daa0
    jihad-keeps-its-player: "4bfa6c095bff"
    jinxed-idol-gift-is-permanent: eeeb7fb72eba
    job-select-comes-with-a-hero: b8c6f9627c55
    joiner-adept-every-land: bfc94d7261db
    joraga-invocation-blockers-must-spread: e2684d99b85e
    jotun-grunt-graveyard-for-each-age: def9f26e81ce
    jump-start-discards-and-exiles: "4570fa72f1c1"
    junk-token: "8a7249102992"
    kaalia-of-the-vast-no-attack-trigger: "1a5c0ce911c7"
    kaalia-of-the-vast-not-on-planeswalker/planeswalker: "855d7e393e2c"
    kaalia-of-the-vast-not-on-planeswalker/player: "adb2737d3a6d"
    "karns-temporal-sundering-illegal-targets/none left": f087184c36aa
    "karns-temporal-sundering-illegal-targets/one left": e7f0a3d99639
    keeping-a-hand-is-final: "9a3e9e3a983f"
    keldon-warcaller-chapter-before-blocks: "8d3d6444f510"
    kept-ability-follows-the-new-name: "758ea09ca6d4"
    kept-mana-and-mana-turned-colourless: f6a27ef7f7e3
    kept-mana-goes-by-type: cebd19cd63d6
    keyword-counter-adds-to-other-abilities: "5dc7e0311236"
    keyword-counter-gives-the-keyword: a73fa6f2a843
    "keyword-counter-has-a-timestamp/counter first": "9dad96214582"
    "keyword-counter-has-a-timestamp/counter last": "99ba2b83586d"
    keyword-variable-is-not-locked-in: "346a4c984028"
    kheru-spellsnatcher-x-must-be-zero: ad8592e31346
    kicker-carries-to-the-permanent: "3f9c7bae274b"
    kicker-decides-which-target-is-needed/kicked: "05df47db2305"
    kicker-decides-which-target-is-needed/unkicked: "4523c88b58d4"
    kicker-does-not-change-mana-cost: "0b61b8657e19"
    kicker-is-an-optional-extra/kicked: b92e15dfe083
    "kicker-is-an-optional-extra/not kicked": e1dd5ce64fa5
    kicker-is-announced-on-casting/kicked: "7289181feba5"
    "kicker-is-announced-on-casting/not kicked": c2326a9b847e
    kicker-need-not-be-paid: "2cd43f8380a9"
    kicker-target-only-when-kicked/kicked: c703f57e94ce
    "kicker-target-only-when-kicked/not kicked": "d7fb54bb90ec"
    kindred-enchantment-acts-as-an-enchantment: "042808d015db"
    kindred-instant-acts-as-an-instant: a6cf4b05f5d7
    kindred-instant-is-cast-as-an-instant: "51428c77f666"
    kindred-subtype-is-a-creature-type: "503c67064e59"
    kindred-with-two-subtypes: "5d8511028511"
    krenko-counts-every-goblin: "bbdb7cda9165"
    lacerator-sees-only-its-range/range-1: "3fa95b8a8a2e"
    lacerator-sees-only-its-range/range-2: f3f37837c0ab
    lacerator-trigger-stays-hers: "3f00b45d00b8"
    land-cannot-be-cast-for-free: "9bfad9813f6e"
    land-cannot-be-played-during-resolution/hidden-land-first: "5f08493a1163"
    land-cannot-be-played-during-resolution/land-from-hand-first: "6d179823aa6e"
    land-creature-is-played-not-cast: "6cbb4a7f46b0"
    land-enters-already-a-creature: "0f70de2bfea8"
    land-from-graveyard-needs-crucible: "8a813183e2c1"
    land-from-graveyard-uses-the-land-play: "0dfb4056cad4"
    land-is-played-as-though-in-your-graveyard: "15152ace8ae8"
    "land-makes-black-instead/any amount": f98f7f7ea19b
    "land-makes-black-instead/each mana": "09c4413378de"
    land-needs-an-empty-stack: "18d5220715dc"
    land-not-on-another-players-turn: be816f8c2780
    land-only-in-a-main-phase/end-step: "30c9e487a3bd"
    land-only-in-a-main-phase/first-main-phase: b5c10622d136
    land-only-in-a-main-phase/second-main-phase: b2a54c739a0a
    land-play-is-not-a-spell: d4262a806dcc
    land-play-uses-no-stack: "4cc1c8f0eca3"
    "land-plays-with-a-spell-waiting/in combat": "045522252d9b"
    "land-plays-with-a-spell-waiting/in response": "50478c5862d0"
    land-put-onto-battlefield-ignores-the-limits/after-the-land-play: ae7b8178a0fe
    land-put-onto-battlefield-ignores-the-limits/on-biancas-turn: "87bfa0d02602"
    land-put-onto-battlefield-leaves-the-land-play: "5d70a47a05fe"
    land-put-onto-battlefield-was-not-played: "34c5b1b9b331"
    land-that-loses-a-keyword-keeps-its-mana-ability: "1f6f691047e2"
    land-that-makes-no-mana-is-not-tapped-for-mana: "ce3a017be9c7"
    land-types-stay-within-the-commanders-colours: b05efa80d406
    land-with-flash-in-own-upkeep/dryad-arbor: d82ad976f6ca
    land-with-flash-in-own-upkeep/forest: eaafc4504159
    land-with-two-land-types: "12e3e8e86732"
    lander-token: b4c082566bdb
    lands-tap-to-pay-during-resolution/declines: "8d60de4e8b74"
    lands-tap-to-pay-during-resolution/pays: "71013a3b0aa1"
    landwalk-can-be-waived: "60fb3a0b96f2"
    landwalk-does-not-cancel: b478bbac173d
    landwalk-looks-at-the-attacked-player/attacked-player-has-none: "616b536e6974"
    landwalk-looks-at-the-attacked-player/attacked-player-has-one: "684eda54b2b4"
    landwalk-looks-at-the-attacked-player/control: "0b4dc7cdaae1"
    landwalk-that-is-ignored: "5021d387f36e"
    lapsed-duration-can-not-revive-itself: "e3908b7be9fc"
    larger-emperor-teams-reach-further: "1bbb024ee0fa"
    last-counter-pays-and-none-does-not: "9bf2e565e685"
    last-in-first-out: c915cee84f80
    last-known-counters-are-from-before-the-check: "165f1ba8c18a"
    last-known-hand-size-on-resolution/bianca-leaves: "7265cf29be67"
    last-known-hand-size-on-resolution/bianca-stays: "73245c1cb1e8"
    last-mulligan-leaves-a-full-hand: "816117da4ee4"
    last-player-wins-despite-cant-win: "5dcb99c979b1"
    last-to-resolve-controls: "40ba198fb38a"
    late-attacker-is-unblocked: e6e574d22e9a
    "later-aura-wins/flying last": "972b2bb8c67e"
    "later-aura-wins/grounded last": "487efef3b581"
    later-bonus-goes-under-the-switch: "3300bb00a8b6"
    "later-gain-beats-earlier-loss/gain last": "7af8e6595130"
    "later-gain-beats-earlier-loss/loss last": "83ac3667df2a"
    later-target-takes-no-share-of-a-division: d236468ca122
    later-text-changes-earlier-text/Murder: "732a24719e0a"
    later-text-changes-earlier-text/Terror: c3e2c6076e14
    "lavaborn-muse-checked-twice/hand grows": "80d57e552195"
    "lavaborn-muse-checked-twice/hand stays": faf6c6287edf
    layers-are-reapplied-at-once: "6459dae42587"
    learn-fetches-a-lesson-or-rummages/discard: f939bbab09fc
    learn-fetches-a-lesson-or-rummages/lesson: "294490700779"
    learn-fetches-a-lesson-or-rummages/neither: "7bd7d5637e04"
    learning-draws-one-card: "675560d6d496"
    leave-for-lands-is-not-for-spells: "898cc945a58b"
    leave-to-cast-brings-its-additional-cost: "4f44c7d01bfc"
    leaving-is-becoming-unattached: "340ba4019aeb"
    leaving-takes-effect-at-once: "44be88ec540b"
    leaving-the-game-leaves-the-battlefield: "80f285cbe06d"
    leaving-with-a-copy-on-the-stack/caster-leaves: "665c6dba30e9"
    leaving-with-a-copy-on-the-stack/copier-leaves: "996cda2797d4"
    leaving-with-a-spell-and-an-ability: "3f6b16a302c4"
    legend-rule-after-a-concession: f4d3607ff56b
    legend-rule-can-be-switched-off: f7f6a39bddff
    legend-rule-death-triggers-the-copy: ef8293a56a58
    legend-rule-lapses-when-its-player-concedes: "3e763ad0cc37"
    legend-that-goes-back-meanwhile-is-no-rival: "22f58148899c"
    legendary-instant-needs-a-legend: "99956d0cee77"
    legendary-sorcery-needs-a-legend: "9630d78b1861"
    legendary-sorcery-needs-your-own-legend: "6a3dd2bb0ac1"
    legendary-supertype-brings-the-legend-rule: "03235f54f61b"
    legendary-token-has-its-given-name: "217c1deeb912"
    legendary-vehicle-can-be-a-commander: "206b6412714a"
    "lethal-damage-destroys/lethal in total": "420b775f675f"
    "lethal-damage-destroys/not lethal": "970bf3251bc8"
    lethal-damage-destroys/regenerated: "16ab887d9534"
    lethal-damage-uses-no-stack: "3103d338a265"
    level-counters-are-not-class-levels: "ed73644da520"
    level-symbols-cover-their-ranges: "06396d6166b8"
    level-up-adds-a-counter-as-a-sorcery: c75b75cb1970
    leyline-may-stay-in-hand: "5e5782d99c38"
    library-is-hidden-again-after-its-search: "7ca4a3d743d7"
    library-keeps-its-order: "93c2647c3e9e"
    library-named-with-other-zones-is-searched-too: "257a81feedec"
    library-of-lat-nam-from-out-of-range/draw: df15728f1835
    library-of-lat-nam-from-out-of-range/search: b13e386e803c
    lichs-mirror-stops-a-win-in-range: "5893bc11c93e"
    life-cost-is-taken-on-activation: a3e68d2b436c
    "life-does-not-count-towards-a-minimum-cost/one mana": dc45fa818ab6
    "life-does-not-count-towards-a-minimum-cost/three mana": "324ece15a153"
    life-floor-counts-simultaneous-lifelink: "3ee5fb58c5f9"
    life-for-commander-colors-must-be-there-to-pay: d809b915dabb
    life-gain-cost-is-unpayable-when-life-cant-be-gained: c1f4cb2536e7
    "life-gained-in-the-damage-event-counts-for-worship/with awe strike": "2cfbe30772d5"
    life-gained-in-the-damage-event-counts-for-worship/without: "660d40c58f53"
    "life-is-set-by-one/one higher": "95c80d40fe12"
    "life-is-set-by-one/the same": "eafb8648b76b"
    life-not-refunded-when-cast-is-undone: "2981fbb0188f"
    life-paid-on-entering-is-remembered: "86575d30fe78"
    life-payment-capped-before-mana-abilities: "463872d76bb7"
    life-pays-a-phyrexian-cost-to-attack: cba848955aab
    life-pays-only-phyrexian-symbols: feadf3888625
    life-that-was-never-paid-is-zero: "2168bc9a1ebc"
    life-to-draw-to-return-crypt-first: ba24a72e97e9
    life-to-draw-to-return-lich-first: "2de7675722ae"
    lifelink-counts-only-its-own-damage: "68a98d30b009"
    lifelink-gains-all-damage-dealt: "6d8456de31e1"
    lifelink-gains-life-with-the-damage: b2426a664bb8
    lifelink-last-known: "07c2658a6bac"
    lifelink-on-a-spell: "27cf7c4795c7"
    lifelink-twice-gains-once: "7298bb0a1a70"
    liliana-of-the-veil-aura-in-the-other-pile: "208ee55431bd"
    limit-on-a-library-search-spares-the-graveyard: "37deba54a36a"
    limited-deck-allows-every-copy-opened: a212f9f2e9d7
    limited-deck-comes-from-own-pool: ea85041f324f
    limited-deck-has-no-maximum: "72244b938494"
    limited-deck-needs-forty-cards: "837518dca2c2"
    limited-deck-with-added-basic-lands: "17f593e22c93"
    limited-sideboard-is-the-rest-of-the-pool: a2b8669d11d8
    linked-ability-returns-only-its-own-card: "549789e857a5"
    listed-characteristics-end-on-turning-face-up: a264c44b1457
    living-weapon-comes-with-a-germ: "1e0841a3ad5c"
    lobotomy-exiles-the-chosen-card: "0b0443713cf2"
    lobotomy-may-leave-hidden-copies: "7443f3bc3b74"
    locked-room-keeps-its-type-line: "3ec4711ae2a9"
    looking-back-at-what-attacked: b2a23a08991b
    looking-shows-one-player: d38ff8fc3094
    loop-draws-its-range: "1dab3eab1ca2"
    loop-of-two-players-draws-both-ranges: "0525e3514a00"
    loose-equipment-that-leaves-does-not-become-unattached/loose: "4f65ac9580c5"
    loose-equipment-that-leaves-does-not-become-unattached/worn: "01484040977b"
    lore-counter-comes-with-the-main-phase: f7749008d858
    lore-counter-of-the-turn-is-not-doubled: "1e9d5539e047"
    loser-chooses-who-starts/plays-first: "99a493e47862"
    loser-chooses-who-starts/plays-second: "06c9c96a216d"
    loser-leaves-the-game: c24ebc2d60d3
    losing-a-card-type-adds-no-creature-types: "788673841177"
    losing-all-creature-types/changeling: "7005c39cec33"
    "losing-all-creature-types/printed types": "3c8ad1f1b7ff"
    losing-an-ability-loses-every-instance: "8052372e5ed9"
    losing-control-trigger-looks-back: "918f36f1bc84"
    losing-creature-types-spares-artifact-types: "d185eb3c75dd"
    losing-creature-types-spares-enchantment-types: "1fce5fae6126"
    losing-first-strike-gives-no-second-hit: d539dbd945cf
    losing-hexproof-loses-its-variants: "11deafe60d83"
    losing-life: "40caea5fd21a"
    losing-on-life-is-leaving: e7e83233692e
    losing-one-protection-keeps-another: f92effbf1c66
    losing-one-supertype-keeps-the-others: "8bf544b2f5d6"
    losses-in-place-of-one-damage-draw: c1ffc4b88827
    lost-clash-is-the-opponents-win: "7010a79a51a7"
    lost-mana-becomes-colourless: e1230a719030
    lost-mana-goes-to-nobody: "8a3307a96871"
    loyalty-ability-has-sorcery-timing: "348a0baee313"
    loyalty-ability-is-no-mana-ability: "67c57e8d174d"
    loyalty-ability-once-a-turn-as-a-sorcery: "2265a3d25040"
    loyalty-changes-as-a-cost/minus: "677160417936"
    loyalty-changes-as-a-cost/plus: e11c304a0853
    loyalty-cost-bypasses-counter-replacements/both: "66c320d968e3"
    loyalty-cost-bypasses-counter-replacements/doubling-season: c83fc5a23dae
    loyalty-cost-bypasses-counter-replacements/pir: "7000d7fd13ca"
    loyalty-costs-combine/minus: "2067bf31fbf7"
    loyalty-costs-combine/plus: b0dcbe0f02eb
    loyalty-is-printed-off-the-battlefield: "7c2fcc668d4f"
    loyalty-is-the-number-of-counters/minus: "5f45e7a05080"
    loyalty-is-the-number-of-counters/plus: ba797baa3f7b
    loyalty-limit-reset-by-transforming: "0f62351ce934"
    "loyalty-surcharge-is-only-for-planeswalkers/a creature": "4a3834f64361"
    "loyalty-surcharge-is-only-for-planeswalkers/a planeswalker": "63a7c35e5ae2"
    lure-draws-every-able-blocker: "704f2906c615"
    lure-for-flyers-only: "7aba438f5e9e"
    lure-with-menace-needs-two-able-blockers: "476bc146c7a4"
    madness-casts-from-exile/cast: f2695bc3a65a
    madness-casts-from-exile/declined: ac5f857b8ee4
    madness-does-not-catch-other-cards: "73ef835b77f4"
    maelstrom-pulse-target-survives-others-die: "9f0382a3402a"
    main-phase-after-an-ended-combat-runs-as-usual: "5da5c9519239"
    mana-abilities-during-a-resolution: "5a158dcfed0c"
    mana-abilities-during-casting: "2c38f44416af"
    mana-abilities-while-a-cost-is-offered: "bff497a28e34"
    mana-ability-and-its-rider-are-immediate: "41c5f1e4ac91"
    mana-ability-belongs-to-who-activates-it: ec83063ce8e7
    mana-ability-leaves-priority-where-it-is: "5f4aca0ed16d"
    mana-ability-of-a-land-type-is-an-ability: "0605580b820a"
    mana-ability-skips-the-stack: c27fb07f8a96
    mana-ability-spared-or-not: "72216e7ed1ca"
    mana-ability-that-makes-nothing: "12c4643cc194"
    "mana-as-though-any-colour-keeps-to-its-terms/blue for a spell": "310eb3c605a4"
    "mana-as-though-any-colour-keeps-to-its-terms/blue for the ability": "953892741ebc"
    "mana-as-though-any-colour-keeps-to-its-terms/green for the ability": "89e977861bb6"
    mana-beyond-a-cost-stays-in-the-pool: "90652ae3a2a5"
    mana-empties-as-a-step-ends: "575accea5972"
    mana-for-spells-does-not-pay-to-attack: "2099ee53857f"
    mana-kept-until-end-of-turn: "89bed725e7b0"
    mana-lasts-until-the-step-ends: dc5f5060a86f
    mana-of-any-type-only-for-those-spells: f6999f2c8cc6
    mana-spent-as-any-colour-keeps-its-colour: b1aab8a0d5f3
    mana-value-is-the-total-of-the-cost: c1d168abfd3f
    mana-without-tapping-is-not-tapping-for-mana: e16998ad81fe
    mandatory-loop-draws-a-duel: "3111084c9030"
    manifest-barred-from-entering: e7bd3961c4e5
    manifest-dread-shows-the-cards-to-their-owner: ed526243a97f
    manifest-dread-takes-one-of-two: "8dc624d66e83"
    manifest-dread-triggers-afterwards: "337066630379"
    manifest-is-a-blank-two-two: "4d8ad265b88b"
    manifest-is-over-once-the-card-is-face-up: f6a773c355ca
    manifested-card-gets-what-follows: "7d17b75d65bb"
    manifested-card-needs-a-mana-cost: "1c82fec0ca64"
    manifested-card-obeys-a-ban-on-turning-up: "99d4f2dbc014"
    manifested-card-turns-up-for-its-mana-cost: "0cfa739c5650"
    manifested-creature-has-no-ward: ce80a9621522
    manifested-creature-turns-up: "72e7209269eb"
    manifested-disguise-has-two-ways: "a3debf630566"
    manifested-instant-cannot-be-turned-up: "887cd3ff5ec5"
    manifested-instant-stays-down: "15b58583c095"
    manifested-megamorph-turned-up-for-its-mana-cost: "d7727bac7ab5"
    manifested-morph-has-two-ways: "170e3956534d"
    manifested-morph-turns-up-for-its-mana-cost: "7da0119985bd"
    manifested-sorcery-stays-in-exile: "705248d8f64a"
    manifesting-dread-triggers: "4dd265dd2647"
    map-token: "1a903a1e0512"
    march-of-the-machines-kills-artifact-lands: "4a1897fa5bb7"
    mardu-strike-leader-dash-need-not-attack: "389781de33d5"
    mask-of-law-and-grace-protects-from-itself: "2b6d56e31814"
    matter-reshaper-declined-goes-to-hand/accepted: "767dc77c1736"
    matter-reshaper-declined-goes-to-hand/declined: "10afae389a2d"
    max-speed-from-the-graveyard: a3a2954dc8ed
    max-speed-holds-back-every-part-of-an-ability: "5bfb101394fc"
    max-speed-is-a-speed-of-four: "6717f57f9efe"
    may-draw-from-an-empty-library/declines: "02276e2a9f7c"
    may-draw-from-an-empty-library/draws: "8e49e27a01e7"
    may-have-another-draw-from-an-empty-library: "873d884b146f"
    mayhem-among-several-discards: "5d3ccb163eb4"
    mayhem-forgets-a-card-that-left-the-graveyard: cffb912cf97d
    mayhem-needs-a-discard-this-turn: "e9819bacc45f"
    meddle-single-target-only: "0b9425eea4b1"
    megamorph-adds-a-counter/paid: bbc0a6117cf5
    "megamorph-adds-a-counter/turned by a spell": f811968f287e
    megamorph-card-is-cast-face-down: cda0a01f123f
    melee-counts-opponents-attacked/one: "4b3b345bcc79"
    melee-counts-opponents-attacked/two: "9f2c7f91e492"
    menace-needs-two-blockers: "75458f8a5ee2"
    menace-twice-still-needs-two: "9bbbeba59423"
    mentor-needs-a-weaker-attacker: ac0b00375eb8
    mill-more-than-there-is/cost: "0a7f25de6b38"
    "mill-more-than-there-is/effect then cost": c5885f27b737
    mill-takes-from-the-top: "ca49a5da2fce"
    milled-card-is-found: "848c0b3d57a0"
    milling-as-a-cost-needs-the-cards: "06b6e49f7992"
    milling-is-seen-as-milling: "9b22d1752cd0"
    "millstone-owner-orders-graveyard/bears on top": bc46d6e7cf32
    "millstone-owner-orders-graveyard/giant on top": aa3d9e3272c1
    mimic-vat-keeps-the-newest-card: "97f035845f36"
    mind-control-player-leaves/alex-leaves: "650567ce9ea1"
    mind-control-player-leaves/bianca-leaves: "7000a30edff3"
    mind-control-stolen-out-of-range: cf36eac72ad7
    mindslaver-decides-for-the-player: "8e05d04a155a"
    mindslaver-lasts-the-whole-turn: "1af1c0d12507"
    mindslaver-player-leaves-first: "84e7f98913f0"
    mindslaver-player-leaves-mid-turn: e320935bcef1
    mindslaver-waits-out-skipped-turn: "604ab139a1e2"
    "mindwrack-demon-counts-only-card-types/four types": "2719c43ab909"
    "mindwrack-demon-counts-only-card-types/three types": "4af88e11bdd0"
    minimum-cost-applies-after-reductions: "23c5f2e627b8"
    minus-ability-needs-the-counters: "1640bfc47ccc"
    miracle-counts-each-players-own-draws: "1f0d54344c2c"
    miracle-misses-the-second-draw: "29cbf61a9683"
    miracle-only-for-the-first-draw/cast: "2462fcc26db3"
    "miracle-only-for-the-first-draw/not revealed": d70d2221b3c7
    "miracle-only-for-the-first-draw/revealed and kept": c32a9f94b830
    mirko-vosk-all-revealed-cards-go: "511ad90a0b47"
    mirrorwing-dragon-copies-keep-x: "46ddffea8ad8"
    mishras-self-replicator-copies-after-leaving: da65e032195e
    missed-turn-phases-in-nothing-of-the-others: "15b83ec7f9a9"
    missing-mana-cost-cannot-be-paid-in-the-upkeep: "c07fe764696a"
    missing-power-counts-as-zero: "166a081cb1b8"
    missing-toughness-counts-as-zero: "2bed47b1f464"
    mobilize-makes-attackers-for-a-turn: badbf3c0efdf
    modal-card-casts-either-face/back: "b43aae50ab59"
    modal-card-casts-either-face/front: "28f663aa1249"
    modal-card-is-played-as-its-land: "7e79bbcd5f0e"
    modal-spell-does-only-its-mode/damage: e71ab072d635
    modal-spell-does-only-its-mode/destroy: "187b1e393f50"
    modal-trigger-chooses-as-it-goes-on-the-stack: caeccd9b9ff0
    modal-trigger-with-no-legal-mode-is-removed: "3812c3e7339e"
    modal-trigger-with-one-legal-mode-stays: "0ca79dc7aabd"
    mode-chosen-from-out-of-range/draw: "602df214905d"
    mode-chosen-from-out-of-range/pump: c7650d7541cf
    mode-not-chosen-this-turn: "6ca8ad2ec1ba"
    mode-without-a-target-is-barred: "4d2c916086c2"
    modes-happen-in-printed-order: "9cc5aff8e6ef"
    modes-may-count-on-a-later-kicker/kicked: bc6633585ef4
    "modes-may-count-on-a-later-kicker/one mode unkicked": "887c72c942d3"
    modified-by-counter-equipment-or-aura: "6efe88467443"
    modified-by-counter-equipment-or-own-aura/Equipment: "3821d60198cd"
    modified-by-counter-equipment-or-own-aura/counter: "d4d6cd834944"
    "modified-by-counter-equipment-or-own-aura/opposing Aura": "05938521dca7"
    "modified-by-counter-equipment-or-own-aura/own Aura": "1f83d93228e0"
    modified-event-triggers: bb02e817e761
    modifier-changes-the-result: "97410ac37f87"
    modular-enters-with-its-number-of-counters: "dc8a7d0e40bf"
    modular-passes-its-counters-on/dying: "5536571e370b"
    modular-passes-its-counters-on/entering: "8529a0673652"
    modular-sunburst-counts-colours: dcf62afc131f
    mold-adder-once-for-two-colours: a436dac32136
    monarch-draws-at-their-end-step: "4970d795a856"
    monocolored-is-exactly-one-color: "a53ce672a6d9"
    monster-role-token: c278f7854704
    monstrosity-needs-the-permanent: cca6c5cf55d4
    monstrosity-works-once: c9621c21bb16
    monstrosity-x-is-remembered: d7cf4753999e
    "more-counters-only-of-that-kind-and-side/another kind": f85b139c6e11
    more-counters-only-of-that-kind-and-side/own: "9cf18d42b945"
    more-counters-only-of-that-kind-and-side/theirs: d64d121cdb19
    more-minus-counters-than-plus: "4d86f0344b36"
    morph-cost-is-paid-by-a-mana-creature: a75820e6d263
    morph-cost-sets-x: "91679d71fd1d"
    morph-from-the-library: efdab70ede6d
    morph-is-a-blank-two-two: adfd3f8da59b
    morph-land-is-cast-as-a-creature-spell: fe60f625482b
    morph-turns-up-in-response-but-land-must-wait: ac2472096cd3
    morph-turns-up-without-the-stack: f7b3482b2495
    morph-x-is-remembered: "31269fc30113"
    mountain-type-line: "9654e2042b39"
    moved-counters-are-put-by-the-spells-controller: "01dcdfcf6674"
    moved-equipment-becomes-unattached-from-the-old-creature: "3cfa1c6746dd"
    moved-role-is-the-newer-one: dbef754da9d4
    "moving-a-counter-needs-both-ends/first object gone": "27082dd1c99c"
    moving-a-counter-needs-both-ends/moves: "81ea78b1beb3"
    "moving-a-counter-needs-both-ends/second cannot have counters": a66fd6c0910f
    moving-all-counters-leaves-the-kind-that-is-barred: eba1674bb5a0
    moving-one-kind-of-counter-takes-no-other: "12e855e47828"
    mulldrifter-not-cast-not-sacrificed: "44cb8a3f8c78"
    mulligan-bottoming-put-off-until-everyone-keeps: "0cc51ea6f0c3"
    mulligan-shuffles-the-hand-back: fadc9b1f6cac
    mulligans-wait-for-every-declaration: dea78889314f
    multicolored-is-two-or-more-colors: "7172ddcb8392"
    multikicker-any-number: "9a75ac55647a"
    multiplayer-game-stays-multiplayer: a0586fcea6e3
    multiplayer-is-settled-at-the-start: "1e596ab831b1"
    murder-cannot-target-white-knight: "98b78ddf3107"
    murder-misses-a-returned-creature: "51ef9ff13373"
    must-attack-if-able: bda6903d2a6f
    must-attack-in-every-combat-of-the-turn: "2f2493d0cb0a"
    must-block-brings-a-partner-against-menace: "3590ae853a50"
    "must-block-that-attacker/it attacks": "507142822f5c"
    "must-block-that-attacker/it stays home": "800dd702b52c"
    "must-block-yields-to-menace/one creature": "4c23fd6b4e6f"
    "must-block-yields-to-menace/two creatures": "52dea9ac44e5"
    mutagen-token: "79f0b68463fa"
    mutation-replaces-types: e8b812d0dced
    myojin-of-nights-reach-command-zone-is-not-hand: e92d464c3e08
    myriad-attacks-the-other-opponents/accepted: abc6c3ab9021
    myriad-attacks-the-other-opponents/declined: e1ab5830488f
    myriad-tokens-are-made-by-an-effect: "88798e104fbe"
    naban-sees-granted-type: "c5b090868086"
    naban-separate-targets: a993ae098108
    naban-two-give-three: cd2cbb096747
    named-partners-pair-together: "1ad6d31b0249"
    "nameless-creature-has-no-different-name/face down": f131b4b3ac20
    "nameless-creature-has-no-different-name/face up": "768df2abaa5f"
    nameless-legends-are-no-rivals: "7c682eaa58f1"
    naming-a-back-face: "190e28b01905"
    naming-an-adventure: "59fed64509be"
    naming-one-half-of-a-split-card: a89479fd4b21
    naru-meha-copy-keeps-mode: f15ddc742aa6
    needle-names-a-flipped-half: c3f47111154f
    negative-number-cannot-be-chosen: "35b43b89c435"
    negative-power-assigns-nothing: "5665f6bf491e"
    negative-power-is-kept-for-sums: "31da4ebccdb6"
    negative-power-makes-no-mana: "87ef70079a15"
    negative-x-gives-no-bonus: "71a25eac217f"
    neither-day-nor-night-stays-so: "86739689014e"
    never-three-commanders: aa2460b580c9
    new-color-replaces-unless-in-addition/colorless: "83181d8ac3d0"
    "new-color-replaces-unless-in-addition/in addition": "8154a8f4b177"
    new-color-replaces-unless-in-addition/replaces: "bbc16c0e0898"
    new-copy-keeps-other-effects: fe7240c81369
    new-creature-attacks-only-with-haste/haste: "5588a4a68521"
    new-creature-attacks-only-with-haste/no-haste: ebc05f3b6257
    new-creature-can-use-other-abilities: "5b40906c0bd9"
    new-creature-type-cannot-be-the-forbidden-one: "2cde77c1c98e"
    new-hand-needs-the-card-in-hand: "50664c926886"
    new-land-type-leaves-every-creature-type: f8fbf1474409
    new-object-gives-a-new-once-a-turn-leave: "80c23affaf43"
    new-target-for-a-copy-is-optional/changed: "5297980415c9"
    new-target-for-a-copy-is-optional/kept: "31009aee2b35"
    new-target-is-legal-for-the-spells-controller: "1233419b5840"
    new-target-keeps-the-mode: "2881fa3fd5a4"
    new-targets-are-judged-for-the-spells-new-controller: bd8e39522349
    new-targets-keep-the-division: "3fb06fda71b5"
    new-targets-may-be-swapped: "6159da69b273"
    new-targets-may-keep-some: fb193ca00a2b
    new-targets-may-swap: b16682ec1e97
    new-targets-must-still-differ: "493abd9aafa9"
    new-top-card-is-hidden-during-an-activation: ff4ccea8fbb9
    newcomers-see-each-other-enter: ec9d74d8ff9a
    newer-role-replaces-the-older/other-player: "054c6296afae"
    newer-role-replaces-the-older/same-player: "93648d1962ff"
    newest-world-permanent-stays: "88345c8b6aaf"
    next-player-gets-the-active-players-priority: "991f9cb5b20e"
    "next-spell-effect-applies-to-one-spell/first sorcery": "55e002fdc2d2"
    "next-spell-effect-applies-to-one-spell/second sorcery": "9e0a8ac27153"
    next-spell-only: d36ccb19124f
    next-time-shield-stops-one-instance: "e149b6cf419b"
    next-turns-upkeep-is-not-a-second-upkeep-of-this-turn: "5a4db80b21a9"
    next-untap-step-of-whoever-controls-it: "ebca575a70e3"
    next-untap-step-waits-for-a-real-one: "75788320324b"
    next-upkeep-waits-for-a-real-one: "5cf67a8ee407"
    night-falls-after-a-turn-without-spells/one-spell: ebc63e7724fa
    night-falls-after-a-turn-without-spells/two-spells: "159461a0ca8f"
    night-falls-only-if-neither-teammate-cast/no-spell: "245ccc00f78c"
    night-falls-only-if-neither-teammate-cast/teammate-casts: ebeec75fc3f5
    "night-goes-by-the-active-players-spells/one spell": b7ee7fc91ccf
    "night-goes-by-the-active-players-spells/only the other casts": ab30c49fefe8
    night-that-stays-night-triggers-nothing/day: e1a7290da957
    night-that-stays-night-triggers-nothing/night: "8f10f778a023"
    "night-turns-to-day/one spell": "860602a220cf"
    "night-turns-to-day/two spells": "90be4e73c507"
    nightbound-catches-up-by-day: a575ff071ce3
    nightmare-follows-swamps: "d1d753a96e20"
    ninja-attacks-the-same-defender: "1760302b10d4"
    ninjutsu-costs-mana: b888672acc8e
    ninjutsu-returns-only-an-unblocked-attacker: bb589f0c60b5
    ninjutsu-reveals-the-card: "aa79e5cb311f"
    "ninjutsu-swaps-an-unblocked-attacker/before blocks": "1cf8ef967630"
    ninjutsu-swaps-an-unblocked-attacker/blocked: "002d61ed6988"
    ninjutsu-swaps-an-unblocked-attacker/unblocked: "dcd22ef5c62e"
    no-attackers-skips-to-end-of-combat: db2cd45fbbee
    no-choice-between-two-prevention-effects/own-ability-first: "1a4819a3b003"
    no-choice-between-two-prevention-effects/protection-first: "406a548b17e1"
    no-combat-damage-to-a-departed-player/bianca-leaves: "2ec5190285c8"
    no-combat-damage-to-a-departed-player/bianca-stays: "35df8566a547"
    no-commander-no-colour-identity: "5fb6342106ed"
    no-convoke-with-controlled-creatures: "5db5334a5c4e"
    no-counters-works-on-the-way-in: "3399320eeaba"
    no-disguise-no-face-down-cast: adbf1a5edd53
    no-exchange-down-when-life-cant-be-lost/allowed: f4639009cb6c
    no-exchange-down-when-life-cant-be-lost/forbidden: "03fe6ec1055d"
    no-exchange-up-when-life-cant-be-gained/allowed: "5e17c78ff43e"
    no-exchange-up-when-life-cant-be-gained/forbidden: "3c764069b968"
    no-hand-size-cannot-be-reduced: b2ba8d853c67
    "no-life-loses-the-game/below zero": "9e8cd8430195"
    no-life-loses-the-game/one: aaf8ae831b4d
    no-life-loses-the-game/zero: "091e47de1f8c"
    no-mana-abilities-for-a-cost-without-mana: "5a9cb3931ac7"
    no-mana-cost-is-mana-value-zero: "0608b266bf1b"
    "no-mana-cost-is-unpayable/for free": "43390d03ad40"
    no-mana-cost-is-unpayable/paying: "0f560f72696e"
    no-mana-from-the-controller: "0d610e44085b"
    no-mana-was-spent-on-a-copy: "40378d2003b9"
    no-mana-was-spent-on-what-was-not-cast/cast: "415dd0d8b8a7"
    no-mana-was-spent-on-what-was-not-cast/returned: "7e2e6c11f20f"
    no-monarch-no-effect: "62c7500a490a"
    no-morph-cost-without-abilities: e18dcdf0422e
    no-morph-no-face-down-cast: "94cab3713759"
    no-opponent-in-range-no-attack: adc8f51aec33
    no-power-means-no-combat-damage: "27fb14205602"
    no-priority-in-untap-or-cleanup: c1aa044b57fd
    no-starting-loyalty-unless-cast: "9af8b5498852"
    no-surcharge-for-flash-at-sorcery-speed: "142ec2d2f8f7"
    no-tax-from-the-hand: "35849246d20d"
    "no-trample-over-a-battle/battle leaves": b1c3129028d6
    "no-trample-over-a-battle/battle stays": "58fe39be69ae"
    no-transforming-into-a-sorcery: "7571be8ec03b"
    no-untap-step-no-phasing: e5b65b6adea7
    nobody-has-priority-during-resolution: "8a151bffd450"
    nobody-inherits-the-turn: a5c89e76c7f6
    nobody-left-for-the-entering-creature-to-attack: "219e6b35abdb"
    nobody-pays-to-obey-a-lure: "f788f7aac98e"
    nobody-triggers-on-winning-a-tied-clash: b82eb1695ddc
    nonbasic-land-types-are-land-types: "01e05bc155f3"
    nonbasic-landwalk: "d2a62f139dfb"
    noncreature-cannot-attack/creature: e85a3ab8b1ca
    noncreature-cannot-attack/land: "8dc22e276e4f"
    nonlegendary-planeswalkers-are-no-rivals: "999066206247"
    noted-information-belongs-to-its-object: "4feff3bb7889"
    nothing-convoked-a-creature-that-was-not-cast: d108cf46b62b
    nothing-is-copied-from-an-illegal-target/gone: "09439ffef887"
    "nothing-is-copied-from-an-illegal-target/still there": "06a64935bba5"
    nth-counter-trigger-fires-when-passed: "74290e512e45"
    nth-from-the-top-of-a-short-library: "db070cd426bd"
    oath-of-teferi-two-do-not-stack: "04b0a3f3d602"
    obeka-adds-upkeeps-without-untap-or-draw: a5fab771b959
    oblivion-ring-leaves-with-its-owner: "49874eb2f3c8"
    offering-reduces-coloured-mana-too: b115775cd834
    offering-takes-off-the-mana-cost: "36c241ee0d89"
    offspring-makes-a-small-copy/paid: "3588da361eae"
    offspring-makes-a-small-copy/unpaid: "01d31387760b"
    old-choice-does-not-serve-a-new-ability: af90b2c425fd
    older-opposition-agent-still-works: "57d0c02f98b2"
    omen-is-shuffled-in/countered: "8e6333f0fd94"
    omen-is-shuffled-in/resolves: "794246eec3cc"
    "on-serras-wings-both-legend-rules-at-once/keeps a pair": af28fbd7d3d2
    "on-serras-wings-both-legend-rules-at-once/keeps one of each pair": fe1adbc91efe
    once-a-turn-goes-by-the-permanent: "01f0c025f299"
    once-a-turn-trigger-goes-by-the-ability: "2834c8e55dd6"
    "once-each-turn-survives-a-change-of-control/not used yet": c9872a42bca7
    "once-each-turn-survives-a-change-of-control/used already": f92276619718
    one-at-a-time-actions-go-round-in-turn-order: fae253c7a21a
    "one-block-is-one-event-or-two/becomes blocked": "30b2d345c1fb"
    "one-block-is-one-event-or-two/blocked by a creature": c602ddb356a4
    one-blocker-each-combat: "41719d1f4514"
    one-blocker-takes-all-the-damage: fe9c29b8f222
    one-card-is-delved-only-once: "526a464664ef"
    one-choice-serves-two-abilities: bce9e318d5c7
    one-creature-cannot-be-devoured-twice: "856c2dd24b83"
    "one-creature-convokes-only-once/named twice": "3b9014d8b09d"
    "one-creature-convokes-only-once/sacrificed for mana": "7206016253e5"
    "one-creature-convokes-only-once/tapped for mana": "544a542a1c5d"
    "one-creature-convokes-only-once/two creatures": "7e5b62365e1b"
    one-damage-step-without-first-strike: f3a0e9b27feb
    one-deathtouch-source-makes-damage-excess: "958e6319cd97"
    one-draw-of-two-is-replaced: "17c7771ca08a"
    one-effect-in-colour-and-bonus-layers: "0cf2e4187876"
    one-effect-in-control-and-ability-layers: c67643033cad
    one-empty-library-loses-for-the-team: f3cededc1f95
    one-event-triggers-once-for-each-occurrence: "e511730544cc"
    one-face-is-named: "3054bf45b580"
    one-heads-frozen-life-total-binds-the-team/gaining: "4db264df9d38"
    one-heads-frozen-life-total-binds-the-team/losing: b2c331995bf5
    one-jace-each: "6ce3a8aa530c"
    one-land-a-turn: af7928f79b19
    one-legal-mode-can-be-chosen-three-times: "61644297b111"
    one-legal-target-word-is-enough: "8987682bc3fe"
    one-loyalty-ability-a-turn: "760d80f402fe"
    one-mulligan: b3a372b54a78
    one-of-two-kickers-kicks: b3d418fb1530
    one-of-two-mana-abilities/plain: "2648883e6fc5"
    one-of-two-mana-abilities/sacrificed: "4e31da69fb43"
    one-of-two-targets-is-changed: "31556f98f0d7"
    one-opponent-may-be-attacked-alone: fdc26b28bca5
    one-or-more-deal-damage-triggers-for-each-player: "91896275c24b"
    "one-poison-counter-is-poisoned/not poisoned": "3cb03fab932e"
    one-poison-counter-is-poisoned/poisoned: f5b459dce5c6
    one-possible-mode-is-chosen-three-times: "93551079d6f4"
    one-replacement-covers-two-losses: b23aa1cb9319
    "one-sacrifice-pays-one-cost/to itself": "5c09e4cfa852"
    "one-sacrifice-pays-one-cost/to the husk": "9b3e00c7985b"
    one-shot-effect-has-no-duration: f55faf8e2d37
    one-source-one-recipient-one-event: "14ea894695e4"
    one-target-for-two-modes: "475eed82099e"
    one-teammates-two-spells-bring-the-day: "46bb74c4eb6a"
    one-word-target-needs-different-objects: cbe7b2836ef1
    only-a-commanders-combat-damage-counts/combat: "8f5ea490a673"
    "only-a-commanders-combat-damage-counts/other damage": c4df1653933f
    only-a-double-faced-card-returns-transformed: "fdfcc81a4460"
    only-a-land-card-is-played-as-a-land: "821a1d6d2a91"
    only-a-players-own-first-flips-are-won: "ae975055a006"
    only-an-auras-controller-uses-its-ability: "fa512665b65c"
    only-attackers-can-be-blocked: d7a133445eed
    only-basic-lands-escape-the-limit: "4469df75097a"
    only-before-attackers-are-declared/after: a19d2b57b4e3
    only-before-attackers-are-declared/before: "72a21c4064f7"
    only-before-blockers-are-declared/after: "6a4f8b6b319e"
    only-before-blockers-are-declared/before: c2076696d141
    only-black-mana-pays-for-x: "4bb2c9320d06"
    only-cards-in-your-own-hand: d887e0b3e7d5
    only-combat-damage-is-commander-damage: "6912a61ec677"
    only-creatures-have-power: d36c7801b622
    only-double-faced-cards-transform: "65296d09644d"
    "only-its-own-unattaching-triggers/another moves": "1e0eed0d37a7"
    "only-its-own-unattaching-triggers/it is destroyed": "6aabb1b5a99e"
    only-its-owner-casts-a-commander: "89ff8a6858d2"
    only-one-alternative-cost: "53761dd6ba8c"
    only-one-monarch: eaaa46427a36
    only-opposing-planeswalkers-are-attacked: d5e2b22a82eb
    only-planeswalkers-have-loyalty: be019d9119ab
    only-tapped-becomes-untapped: "5b38b3d089e3"
    only-the-active-player-discards-to-seven: "384704da56a6"
    only-the-active-player-untaps: d4e3d824a2bd
    only-the-battlefield-holds-permanents: "1bf71e814406"
    only-the-cast-face-is-judged: "623f00f8acd2"
    only-the-chosen-half-is-judged: a759e190498f
    only-the-controller-activates/controller: e6e73bb4c52e
    only-the-controller-activates/opponent: ec76add6e1eb
    only-the-controller-sees-a-face-down-permanent: e116408d6bea
    only-the-flipper-wins-a-flip/lost: "02f247b8cc06"
    only-the-flipper-wins-a-flip/won: "34f3fed0d12b"
    only-the-last-defense-counter-defeats-a-siege: "7764db14de8e"
    only-the-named-characteristic-is-checked/nonwhite: e72c7d31ee55
    only-the-named-characteristic-is-checked/white: "5e275472b3c2"
    only-the-named-spells-gain-an-ability-as-cast/artifact: "9153bea4389c"
    only-the-named-spells-gain-an-ability-as-cast/creature: "3c40d4546359"
    only-the-opponents-side-can-be-attacked: "06966dcc3851"
    only-the-priority-holder-passes: "015f17703882"
    only-the-protector-blocks-for-a-battle: c40885acf0ee
    only-the-searcher-sees-the-library: "72b8da83d7c0"
    only-those-who-searched-shuffle: "2fab1d93ef19"
    "only-untapped-becomes-tapped/already tapped": "57de8023f226"
    only-untapped-becomes-tapped/untapped: "2dff08f36607"
    only-won-flips-of-yours-count/lost: f12fc298cc2c
    "only-won-flips-of-yours-count/the opponent wins": eb87340ab435
    only-won-flips-of-yours-count/won: "40a9064fc62b"
    opening-hand-is-seven-cards: "4324c556e20e"
    opponent-chooses-a-spells-target: "7dacd88b0cae"
    opponent-chooses-an-abilitys-target: "74eb057ffbd7"
    opponent-chooses-the-mode: "1dad05e2c07f"
    opponent-is-the-other-player: e0bb83c24a1a
    opponent-needs-a-target-to-choose: c327bf9130f4
    opponent-of-a-winner-has-lost: "29c074f7b3e0"
    opponent-who-chooses-the-mode-is-that-player: "450f24af3c95"
    opposite-counters-cancel: "79831a2039e9"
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
    optional-action-is-not-taken-if-its-payment-is-not-made: f59594c82814
    optional-action-with-a-payment-is-taken-once-paid: "302dbfba27b5"
    optional-cost-to-attack/exerted: "1d3dd1f4018e"
    optional-cost-to-attack/not-exerted: "590ed79749a2"
    optional-draw-is-allowed-up-to-the-limit: "ec3a35a11877"
    optional-draw-past-a-limit-cannot-be-chosen: "800de3af274f"
    optional-trigger-is-decided-on-resolution/declined: "0b4495d568e3"
    optional-trigger-is-decided-on-resolution/taken: "3032e3f97bdf"
    orb-of-dreams-enters-untapped: "6a19a9fa93d7"
    orb-of-dreams-stops-at-range: d7672c90c55c
    oreskos-explorer-counts-on-resolution: "075d7f989d53"
    orims-chant-attackers-stay: c552310d4884
    other-counters-trigger-no-chapter: "82cb9d7bfe4d"
    other-creatures-deal-no-commander-damage: b7a34064b375
    other-defenders-blockers-are-ignored: d49658d568a6
    other-players-levitation-is-stamped-last: "44564d6ac56a"
    other-triggers-do-not-keep-a-defeated-battle: "953e2bb4a00d"
    others-enter-tapped: f487ba9bcb40
    outer-event-is-replaced-first: eff7599cffc7
    "outlast-taps-for-a-counter/end step": "8a37fb551110"
    "outlast-taps-for-a-counter/main phase": "464514978ada"
    outlaw-creature-types: "9bed6f8e0988"
    outlaws-you-control-are-permanents: "70606faca123"
    outnumber-counts-on-resolution: ed531cfce964
    outpost-siege-khans-follows-timing: "97da66309103"
    overabundance-is-a-mana-ability: "67737bd5e294"
    overload-from-the-library: "2fdad3c4ba7a"
    overload-hits-each/overloaded: "17859dbe12b3"
    overload-hits-each/plain: a958597efdf7
    overload-ignores-hexproof: f88a52a8d101
    own-ability-affects-the-move: "958cceb30f94"
    own-cannot-applies-as-it-enters: "653f3714ce86"
    own-conditional-keyword-works-only-on-the-battlefield: eca993400ec5
    own-effects-still-force-a-sacrifice: "cf320e8caaca"
    own-name-means-only-this-object: "98e247b966bc"
    owned-cards-leave-from-every-zone: ad8ea9647d97
    owner-chooses-for-a-card-in-hand/exile: "381fffdb1c2b"
    owner-chooses-for-a-card-in-hand/shuffle: "0d9cf87f4040"
    owner-does-not-change-with-control: "05750427a761"
    owner-orders-cards-put-on-top/island-on-top: "8b198696325b"
    owner-orders-cards-put-on-top/mountain-on-top: "3c9ecccfe3d2"
    owner-orders-cards-that-die-together/bears-on-top: "63bff9f93268"
    owner-orders-cards-that-die-together/ogre-on-top: "1567379adc7b"
    pacifism-stops-an-attack/enchanted: "3692b0457d37"
    pacifism-stops-an-attack/freed: "70d6f508f54a"
    parallel-thoughts-short-library: "880a38c3a99f"
    pariah-out-of-range: d6649dd677d8
    partial-search-still-shuffles: "98de3e591123"
    partner-kinds-do-not-mix: f902482de18f
    partner-with-searches: c6c58c36a3e1
    partners-are-taxed-apart: bda4d92e796e
    partners-combine-colour-identity/blue: dc000a8b0045
    partners-combine-colour-identity/red: "3ff01aabe66a"
    partners-combine-colour-identity/white: "9294caf9a75f"
    partners-must-be-legendary: "4f7ed7247681"
    party-counts-a-creature-once: "5ba3c13f23a6"
    party-has-one-of-each: "43a4624293d5"
    party-of-three: "4325a32da0f2"
    passing-on-an-empty-stack-ends-the-step: "982de766c486"
    path-of-discovery-explores-separately: "aac11de6230e"
    pawprints-limit-the-modes: "392da29dd90b"
    pawprints-may-add-up-to-the-limit: a89a12272e64
    paying-a-permanents-mana-cost-ignores-x: cecfbf7c7db6
    paying-all-of-ones-life: "2c4bd58ffe16"
    paying-energy-removes-counters: "5864a4b1bb41"
    paying-life-for-an-effect: "215a8583d1c0"
    paying-life-needs-enough: ed8fa0d8dd56
    paying-mana-leaves-the-rest-in-the-pool: "4c8a6d63277c"
    paying-to-end-a-licid-effect: "6fb2ed25ec37"
    "paying-to-ignore-leonin-arbiter/does not pay": c5b36177a7e5
    paying-to-ignore-leonin-arbiter/pays: ee77d54c271f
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
    permanent-is-stamped-as-it-enters: "73e666d3ff2f"
    permanent-knows-how-its-spell-was-paid/kicked: "8abe32179123"
    permanent-knows-how-its-spell-was-paid/not-kicked: a0a29c3dd5c9
    permanent-knows-that-it-escaped/escaped: "0bee8aad138d"
    "permanent-knows-that-it-escaped/from the hand": "078a77330c12"
    permanent-knows-that-its-madness-cost-was-paid: "0917a006dd66"
    permanent-only-on-the-battlefield: "85efec66eb50"
    "permanent-sacrificed-for-mana-cannot-be-tapped/the ironworks": ab90f73c341f
    "permanent-sacrificed-for-mana-cannot-be-tapped/the rod": fff8d7656aad
    permanent-spell-enters-under-its-controller/taken: "00d1517fb3ec"
    permanent-spell-enters-under-its-controller/unchanged: "0f83b6efda23"
    permanent-spell-excludes-instants: "6741e2f29935"
    permanent-that-can-not-phase-out-stays: "020c37c2ca41"
    permanent-that-cannot-enter-goes-to-the-graveyard: a7f0ffa162d3
    permanent-with-no-types: d6fab7d54954
    permission-for-creatures-allows-only-the-adventurer: ee4d5851beaa
    permission-for-instants-allows-only-the-adventure: ab6b88faf9b7
    permission-once-a-turn: "8d1df1ade829"
    permission-to-cast-finds-the-spell: bdb2242c4007
    permission-to-play-finds-the-land: "0dd2c7a6bec6"
    permission-to-play-one-land-is-used-up: "8c0e53f18d05"
    persist-returns-once: "12072a8e76d8"
    phased-in-creature-is-not-new: f913683c3da7
    phased-out-attacker-leaves-combat: "0360ee721253"
    phased-out-creature-does-not-adapt: "87c724dc3f52"
    phased-out-creature-does-not-become-monstrous: dd84174b2c5b
    "phased-out-creatures-prepare-spell-can-not-be-cast/phased in": "f5b1aaa7f8df"
    "phased-out-creatures-prepare-spell-can-not-be-cast/phased out": "ee4cf0f4eae3"
    phased-out-equipment-is-not-attached: "4b4e9a21f5f4"
    phased-out-escapes-wrath: "7ce1e2ac53bb"
    phased-out-is-not-counted: d395060b5e0a
    phased-out-leaves-with-its-owner: da2902dfac86
    phased-out-misses-a-lasting-effect: "7ad0beee4fe4"
    phased-out-permanent-is-not-moved-by-its-own-ability: "3592dbe4f78a"
    phased-out-until-skips-the-untap-step: "18b214c3a32b"
    phases-come-in-order: d2e38fa82bfd
    phasing-alternates: d8fdd78d4905
    phasing-does-not-unattach: be3b5a2290af
    phasing-ends-for-as-long-as: "6e0cc7a3986b"
    phasing-happens-before-untapping: "7bba58321d00"
    phasing-happens-in-the-untap-step: f156a24eb455
    phasing-in-triggers-its-own-ability: "6186ac367230"
    phasing-is-no-zone-change: "439a858b38d9"
    phasing-out: "8e5f635ddc3c"
    phasing-out-trigger-looks-back: "6e14a4b69992"
    phasing-twice-phases-once: a16760f9e08d
    phasing-until-event-before-the-ability-resolves: "196103c0f3a4"
    phasing-until-never-starts: d425ead37371
    phasing-waits-for-its-controller: "454d50e72378"
    phyrexian-gremlins-only-the-untap-step: "919c2884ba9a"
    phyrexian-gremlins-targets-tapped-artifact: dba33435d83b
    "phyrexian-infiltrator-same-controller/opposing creature": b69f1368a72d
    "phyrexian-infiltrator-same-controller/own creature": "40ac3f30bc0b"
    phyrexian-mana-is-paid-with-mana-or-life/life: deb9cde78e4c
    phyrexian-mana-is-paid-with-mana-or-life/mana: e16bb3ef189c
    "phyrexian-mana-is-paid-with-mana-or-life/one of each": b65e2cf87070
    phyrexian-symbol-counts-one: "5b64c2a940cd"
    phyrexian-symbol-needs-two-life: "925f2f39b07f"
    piles-stay-in-the-library: "07734686c99c"
    planar-controller-leaves/alone: b75623a25f99
    planar-controller-leaves/with-the-next-player: e146f78cc62f
    plane-ignores-range-of-influence: "84f694cb7fcd"
    plane-is-not-shuffled-into-a-restarted-deck: "1f7cb3d49d10"
    planeswalker-enters-with-its-loyalty/cast: "633ddef50630"
    planeswalker-enters-with-its-loyalty/returned: "03516cfb092c"
    planeswalker-enters-with-printed-loyalty: d9163688d88b
    planeswalker-gained-ability/gained-ability-first: e5fc3c277074
    planeswalker-gained-ability/loyalty-ability-first: cea4bb066633
    planeswalker-is-cast-from-hand: "4370051fd7e1"
    planeswalker-needs-an-empty-stack: "550f5063f6fe"
    planeswalker-only-in-own-main-phase: "832ca0a232d2"
    planeswalker-resolves-for-its-controller/left-alone: "037b726af166"
    planeswalker-resolves-for-its-controller/stolen: "70ac9375660b"
    planeswalker-that-can-be-a-commander: "3614b6863755"
    planeswalker-that-was-not-cast-has-full-loyalty: de6e834df57a
    "planeswalker-types-are-subtypes/another blue spell": a984012a7f21
    planeswalker-types-are-subtypes/jace: "52860fe5caf9"
    planeswalker-with-two-types: "027d5e090f07"
    planeswalkers-of-different-types: "7bdf9d4a0af3"
    platinum-angel-saves-the-team/opponent-cannot-win: "977096428267"
    platinum-angel-saves-the-team/teammate-cannot-lose: "1ac52c0a7ffe"
    player-attacking-a-player: "55ca9cc0e325"
    player-can-have-an-ability: "0b68446efb6d"
    player-effect-comes-after-the-layers: e50daf840b76
    player-orders-own-triggers: "59aa3d066d93"
    player-orders-their-own-triggers/damage-first: "066680668ce2"
    player-orders-their-own-triggers/life-first: d18c5943f786
    player-who-concedes-takes-no-mulligan: de1094c3e236
    player-who-has-left-cannot-be-targeted: "427dad19395e"
    playing-a-card-covers-lands-and-spells: "3cbe8d7c7ca1"
    playing-a-card-is-playing-a-land-or-casting-a-spell: cd5faf31465d
    playing-a-card-means-land-or-spell: "43293ffea786"
    "plot-as-a-sorcery/in combat": e8cc1214fb75
    "plot-as-a-sorcery/main phase": ff783eec1b73
    plot-from-the-library: "2baa6220537a"
    plot-needs-an-empty-stack: "2d95baaf1592"
    plotted-card-is-free-later: "6b4c41e0bb63"
    plotting-triggers-from-exile: f3d7034fde8d
    plus-and-minus-counters-cancel: "12a0ba3e8f14"
    plus-one-loyalty-is-putting-a-counter: "257d97025dc3"
    poisonous-triggers-on-combat-damage: "870d8635675a"
    ponder-shuffle-includes-the-three: "90baadc0de42"
    populate-copies-a-creature-token: "620eb9a594ec"
    power-artifact-free-stays-free: "6954bc87a69a"
    power-starts-from-the-printed-numbers: "460f50e6afc4"
    power-toughness-counters-add-up: "6683f540fbcd"
    powerless-deathtouch-attacker-is-no-help-to-a-trampler: "c6aab26df9c9"
    powerstone-token: "08e3c5a32f24"
    precognition-field-normal-timing: c9dd5d030838
    pregame-card-is-not-cast-while-searching: "3f08253e8910"
    pregame-window-guessed-from-zone-contents/keeps-the-second-hand: "7a73c3e63f04"
    pregame-window-guessed-from-zone-contents/redraws-again: "10c2568bd680"
    prepare-spell-goes-with-control-of-the-creature: "8fd8479dba66"
    prepare-spell-ignores-copy-exceptions: "7b9510f0b669"
    prepare-spell-is-not-cast-from-the-hand: "926aa34d9e0a"
    prepared-copy-lasts-while-prepared/cast: "9d180df67e71"
    "prepared-copy-lasts-while-prepared/it leaves": "5479875630e5"
    prepared-copy-lasts-while-prepared/unprepared: ccbd21b97b90
    prepared-only-once-and-only-with-a-spell/again: "057dc5b48af4"
    "prepared-only-once-and-only-with-a-spell/no spell": a8b093add280
    prevent-by-recipient-in-range: "8a2a28b9216b"
    prevent-by-source-out-of-range: "3119e4e9eacb"
    prevented-combat-damage-draws-no-card/dealt: "77d9bd9e3827"
    prevented-combat-damage-draws-no-card/prevented: "5d97ced8a1a0"
    prevented-damage-is-never-dealt: "070c8852af29"
    prevented-damage-is-sent-back/prevented: "edc982044a5e"
    prevented-damage-is-sent-back/unpreventable: "78317b7b8468"
    prevented-damage-triggers-nothing/all-prevented: "07e75c22e238"
    prevented-damage-triggers-nothing/partly-prevented: bfb114564bf6
    prevention-lost-when-spell-becomes-permanent: ee98f1abc988
    prevention-must-come-before-the-damage/afterwards: "1c0a359e5a69"
    "prevention-must-come-before-the-damage/in response": "8af93d523eb0"
    prevention-side-effect-happens-once: "4a1512223269"
    prevention-trigger-fires-once-for-simultaneous-damage: "27a5afb3d9b8"
    prime-speaker-zegana-ignores-simultaneous-arrivals: b3695fe0e852
    primeval-bounty-any-land-arrival: b7e735a30861
    priority-after-attackers: cb623a909168
    priority-after-blockers/blocked: "1d58ef81dfd9"
    priority-after-blockers/unblocked: "0871ed2e4f4d"
    priority-after-combat-damage: "1c18e0b1644d"
    priority-at-beginning-of-combat: "53f7f65bd18a"
    priority-in-the-end-step: f4da772966c5
    priority-passes-in-turn-order: ce66123e89d5
    priority-passes-on-leaving: "6fe911242ed1"
    prison-barricade-kicked-attacks-later/kicked: "31cd9ebe6e54"
    prison-barricade-kicked-attacks-later/unkicked: dc55a28a7546
    prohibited-ability-cannot-be-activated: f8a6aa6c5e4a
    "prohibited-spell-cannot-be-cast/not silenced": "113bf47cdc33"
    prohibited-spell-cannot-be-cast/silenced: "7e43f44cd978"
    proliferate-adds-one-of-each: "356c933bdbee"
    proliferate-poisons-a-team-once: "0d131f460e94"
    proliferating-triggers: "03ef368484dd"
    promise-of-power-size-is-fixed: "1719371c06c9"
    propaganda-pay-in-each-combat: "9311bf177ff9"
    proposed-spell-is-checked-with-its-x: d3a31256fd0b
    protection-from-a-card-type: "07539a02b235"
    protection-from-a-player: c0131432bc25
    protection-from-each-colour/coloured: a0852b2f131f
    protection-from-each-colour/colourless: "23b142c95f46"
    protection-from-each-opponent: d30e67477d37
    protection-from-everything-stops-all-damage: "f47cb923888f"
    protection-from-everything/damage: e02f72d447ab
    protection-from-everything/target: b5dcc3158a0a
    protection-from-two-colours/black: "6293c420d193"
    protection-from-two-colours/red: e6e8e28897b6
    protection-prevents-untargeted-damage: "3e5b5ce0040c"
    protection-sheds-an-aura: "9f6aa5dfc8df"
    protection-sheds-equipment: f174b8a3562a
    protection-stops-blockers: bdfa83225b0d
    protection-stops-own-spells-too: "99178c4807dc"
    protector-is-the-defending-player: "af8882395876"
    prototype-is-cast-from-any-zone: "2b72b925550a"
    prototype-is-small-and-coloured: "9cb1c09a3864"
    provoke-untaps-and-forces-a-block: "71281abc3d16"
    "prowess-for-own-noncreature-spells/opposing instant": a0ace4199431
    "prowess-for-own-noncreature-spells/own creature": "9e936248bf8e"
    "prowess-for-own-noncreature-spells/own instant": bf5f19c202c8
    prowess-twice: d4595d08997d
    "prowl-needs-a-shared-type/a Faerie hits": "411186df749a"
    "prowl-needs-a-shared-type/a Giant hits": "10bbe012343b"
    psychogenic-probe-empty-library: "68852b812b31"
    public-and-hidden-zones: "73f94d0699b8"
    pumped-creature-that-left-is-no-source: "5188a8a0dc5b"
    putting-a-land-is-not-playing-it: "6d4161f4e1d7"
    putting-a-land-uses-up-the-land-play: dc6ad60d09a5
    putting-into-hand-from-an-empty-library-is-safe: "1dccdacff28b"
    putting-into-hand-is-not-drawing: "8662cc91dbdd"
    pyroclasm-range-1: fc669d84a578
    pyroclasm-unequal-ranges/longer-range-casts: "2c54f6674520"
    pyroclasm-unequal-ranges/shorter-range-casts: "78ef8bc4ec7a"
    pyromancers-goggles-copy-keeps-x: "968c3afeb8b2"
    pyromancers-goggles-you-is-the-copys-controller: "597df796aad6"
    quicksilver-elemental-face-down-without-morph: d92f5a521fd0
    quiet-contemplation-pays-on-resolution/declined: d3df2a66e74d
    quiet-contemplation-pays-on-resolution/paid: "49064967c779"
    rad-counters-mill-in-the-first-main-phase: "43a18a4e0e96"
    rain-of-salt-two-different-lands: "174343c17c55"
    rakalite-repeats-in-a-turn: "2176e91abcad"
    rakshasa-vizier-exiled-instead: "0249c235425f"
    rampage-counts-blockers-beyond-the-first/one: "e24de287e585"
    rampage-counts-blockers-beyond-the-first/three: "d733a74798e4"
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
    ravenous-draws-from-five/five: "56524ae23cca"
    ravenous-draws-from-five/four: "3f6e5d116f0b"
    reach-blocks-a-flier: "488fe641bd16"
    read-ahead-may-start-at-the-first-chapter: cd071efa4e5f
    read-ahead-skips-chapters-only-on-its-first-turn: "1bb6f0d93f02"
    read-ahead-skips-the-earlier-chapters: "777f464f357d"
    read-ahead-starts-later: e9662a72bf1a
    reanimate-goes-by-the-card: "3595ac2e881f"
    rebound-casts-and-does-not-play-a-land: "4ac1ba574146"
    rebound-comes-back-once: a4e9979eef6b
    rebound-twice-returns-once: f53f5b139bc9
    "reconfigure-attaches-and-unattaches/not as an instant": "78d1940d7a25"
    reconfigure-attaches-and-unattaches/unattached: "bc69562739bd"
    reconfigured-equipment-loses-every-creature-type: ab49d26ad321
    recover-returns-or-exiles/paid: cdfea2c4a68b
    recover-returns-or-exiles/unpaid: "5bd9862eaf20"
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
    redirection-to-what-is-gone-does-nothing: "18bef6eef23e"
    redirections-apply-once-each: bd49e8ac950b
    reduction-applies-to-an-alternative-cost: "00f1b7de2f33"
    reduction-beyond-x-takes-the-generic-mana: "680dbb6fd25f"
    reduction-comes-off-a-black-only-x: "4bf61834ad90"
    reduction-leaves-one-mana/coloured: "7c52072d4c95"
    reduction-leaves-one-mana/generic: cda266196abe
    reduction-of-one-colour-leaves-another: "1ad7dfad3243"
    "reflexive-trigger-follows-its-own-action/sacrificed to it": "36d40b9f2121"
    "reflexive-trigger-follows-its-own-action/sacrificed to something else": "60cb6cb2faa9"
    reflexive-trigger-for-cards-exiled-this-way: "45330455efa3"
    reflexive-trigger-for-repeated-payment: dc166bfdd357
    regenerate-in-response: "65ebc0a694e4"
    regenerate-too-late/already-resolved: "2794cc4e335a"
    regenerate-too-late/still-on-the-stack: "6ba2d19ac6f7"
    regenerated-attacker-leaves-combat: "988a58bf2bbb"
    regenerated-blocker-leaves-combat: "2bb3dbf54b48"
    regenerated-creatures-counters-still-cancel/indestructible: "499273a5c29b"
    regenerated-creatures-counters-still-cancel/regenerating: "bb19842fba67"
    regenerating-a-tapped-creature-does-not-tap-it-again: cdc680e4fd5b
    regenerating-removes-from-combat: "102735144cbc"
    regeneration-clears-deathtouch: "935cf40fd0c7"
    regeneration-does-not-stop-sacrifice/destroyed: "840dc0d9055b"
    regeneration-does-not-stop-sacrifice/sacrificed: "791e679085bd"
    regeneration-removes-all-damage: "12ad800b9248"
    regeneration-removes-marked-damage: "08d69f98db4b"
    regeneration-shield-lasts-the-turn/next-turn: c2920d34e123
    regeneration-shield-lasts-the-turn/used-once: "95ac057efba6"
    regeneration-shield-works-once: "9cf61026d8f3"
    reinforce-discards-for-counters: "8b00b6d3fdb7"
    remains-tapped-ends-when-the-source-leaves: "37756988b6ae"
    reminder-text-adds-no-colour-identity: d79b551d1ecd
    removed-attacker-does-not-skip-steps: "516abb18b8b5"
    "removed-from-combat-by-an-effect/left in": fd3215cade69
    removed-from-combat-by-an-effect/removed: "139039dd0350"
    "renewed-faith-trigger-and-draw-are-separate/cycling countered": b910b87122cc
    "renewed-faith-trigger-and-draw-are-separate/trigger countered": e5bd4c735408
    renown-happens-once: "1c2adcc48755"
    renown-needs-the-creature: "2f7106fdcf63"
    repeated-mode-may-repeat-its-target: "4cfbce03e4d0"
    repeating-an-optional-action-is-no-draw: "0156c8f5beeb"
    replaced-cost-is-still-paid: "4537043abfa7"
    replaced-countering-is-not-countering: ba92f6f799d1
    replaced-death-triggers-nothing/dies: a84b238b3bf8
    replaced-death-triggers-nothing/exiled: c9ca54649b90
    replaced-draw-loses-its-follow-up: "57173eb46c25"
    replacement-skips-its-own-draws: ea7d71091ed7
    replacement-with-a-further-effect: "fa9ce2c22f76"
    replicate-copies-for-each-payment/twice: "8b35181b0407"
    replicate-copies-for-each-payment/unpaid: "87fad21c5fad"
    requirement-does-not-force-a-payment: "42c9fa1edff6"
    reselected-attacker-has-not-attacked-again: "4e45faa1a28e"
    reselection-stays-among-the-attackers-opponents: "26dac5799d3d"
    reselection-stays-in-the-attackers-range: "2b83cac32d3e"
    resolved-bonus-fixes-its-set: "7e78b8992fcd"
    resolved-effect-is-stamped-when-it-resolves: "c039dd8b320a"
    resolved-effect-outlives-its-caster: fbd2baf0bf5b
    resolving-spell-causes-its-discard: "48d558cd4ca9"
    resplendent-angel-not-teammates-life: "414ca20adf16"
    "response-resolves-first/growth responds": df6f21351c91
    "response-resolves-first/shock responds": d8b2a5a6faef
    restart-forgets-an-extra-turn-to-come: "81d983e623bb"
    restart-forgets-commander-tax-and-damage: f3dbe2913ef2
    restart-forgets-poison-and-keeps-the-exiled: "5246ad925b5a"
    restart-forgets-tokens-counters-and-extra-turns: d1b32dbe3f4a
    restart-ignores-range: "79516773ed0c"
    restart-leaves-out-the-departed: "c2a93d90bae7"
    restarted-game-counts-its-own-players/three: d6555157e449
    "restarted-game-counts-its-own-players/two left": "48b6b03fd43e"
    restarting-begins-a-new-game: e66ab51fb6e2
    restoration-angel-keeps-borrowed-creature: a838c1cf9a8a
    restricted-mana-pays-no-other-cost: f469927b0d29
    restricted-mana-pays-only-what-it-may: "e5531f112084"
    restriction-for-one-defender-only: "7361dc068f7d"
    results-table-has-edges/nine: "46ca9aac87f9"
    results-table-has-edges/one: c0dbfe1450f1
    results-table-has-edges/ten: "461a0cee77be"
    results-table-has-edges/twenty: "4411a613aaaa"
    "results-table-picks-one-row/bottom of the high row": da9219af3df1
    "results-table-picks-one-row/top of the low row": "37755affab38"
    retrace-costs-a-land-card: b002dc259db7
    returned-aura-chooses-without-targeting: "fd39895b4fe4"
    returning-with-a-counter-is-putting-a-counter: c6ffec8a97c4
    returns-transformed/Clone: "9a6e87e74b93"
    returns-transformed/double-faced: f152a9222246
    revealed-card-can-be-revealed-again: "70eb8971f72e"
    revealed-cards-stay-in-the-hand: "7474a1f43d56"
    revealed-cards-stay-in-view-during-casting: "5578e321c847"
    "revealed-face-down-card-is-read-as-printed/creature card": "7b64d81eab6a"
    "revealed-face-down-card-is-read-as-printed/land card": ebe96315c35c
    revealed-hands-are-seen-by-all: dc7d0712b6eb
    revealed-top-card-follows-the-library: "6afa9765c1e1"
    "revealing-from-the-opening-hand/not revealed": "82a53d379ff2"
    revealing-from-the-opening-hand/revealed: "5eb05237de0e"
    reverse-damage-gains-what-it-prevents: "45305c6ead66"
    rider-counts-what-was-prevented: "610dd4f4f690"
    rider-follows-at-once: "05b13694f6b3"
    ring-at-its-fullest/four: ff001756b538
    ring-at-its-fullest/three: "1966fc2beac3"
    "ring-at-its-fullest/three and blocked": "33907e41e7b8"
    ring-bearer-is-lost-with-control: "07923fd4eabe"
    ring-gains-an-ability-each-time/once: cff42b2eb0e9
    ring-gains-an-ability-each-time/twice: eaf40617b415
    ring-of-maruf-under-control/controlled-turn: a432caa18391
    ring-of-maruf-under-control/her-own-turn: "159f8603b028"
    ring-tempting-triggers: "47c9da4cc272"
    risky-move-does-not-target: "f9ece93012ea"
    roar-of-challenge-spares-those-unable: "8b9a73dcaf7b"
    rocket-launcher-countered-not-destroyed/countered: "4eaac6474a0c"
    rocket-launcher-countered-not-destroyed/resolved: d41b521a115f
    role-is-not-created-on-an-illegal-creature/protected: c171bf1011f5
    role-is-not-created-on-an-illegal-creature/unprotected: "2007541e20da"
    role-token-for-a-creature-that-has-left-is-not-created/gone: "987fe62c105e"
    "role-token-for-a-creature-that-has-left-is-not-created/still there": "33d1889e72ce"
    roll-without-a-table: "1adc8b2e0c36"
    rolling-a-die-triggers: "46aae469b25c"
    "room-door-unlocks-as-a-sorcery/in combat": "12a8d8ee8e34"
    "room-door-unlocks-as-a-sorcery/main phase": "23cb362d3558"
    room-enters-with-the-cast-door/Glassworks: "65e2aa3dfd09"
    "room-enters-with-the-cast-door/Shattered Yard": "16ba76863894"
    room-has-the-mana-value-of-its-open-doors: "2ab0aad7d569"
    room-not-cast-is-locked: "6f020ee96989"
    royal-role-token: "0ff65ea1b6f9"
    rule-changing-effect-covers-latecomers: d4eef13102f1
    rule-changing-effect-lets-go-of-what-no-longer-fits: "9ed59a608e38"
    rules-text-adds-to-colour-identity: "029d6545982e"
    sacrifice-cannot-be-regenerated: "1b8aa17d58db"
    sacrifice-cost-from-controlled-player: "21e8be28f845"
    sacrifice-cost-is-paid-though-the-card-is-exiled: aa892c71eb29
    sacrifice-only-your-own: "98a6538d4736"
    sacrificed-source-still-deals-damage: "69be8a96514a"
    sacrificing-a-finished-saga-triggers-abilities: "e725b978a85f"
    "saddle-lasts-one-turn/in combat": f2744cd5c908
    "saddle-lasts-one-turn/next turn": d42a5be8efcd
    saddle-lasts-one-turn/saddled: fa68bb10d56f
    saddling-creature-is-remembered: "059740ee5578"
    saga-advances-in-its-controllers-main-phase: "3089d38fbda8"
    saga-enters-with-its-first-chapter: "966e087570e0"
    saga-gets-lore-in-the-first-main-phase: aa3c4f85eea5
    saga-goes-after-its-last-chapter: "80774123a755"
    saga-without-chapters-gets-no-lore: "4866d6c3fc90"
    same-is-true-shares-only-the-listed-keywords: "79f4d778d7d9"
    same-life-counted-for-two-costs: "7ade1d3691c9"
    same-mode-only-when-allowed/allowed: b01ba51f0faa
    "same-mode-only-when-allowed/not allowed": "46dbbcaffb0f"
    same-name-needs-a-name/named: bd6ebc225185
    same-name-needs-a-name/nameless: "d342ec159a3c"
    "same-object-thrice-is-not-a-single-target/one target": "99d5db91b729"
    "same-object-thrice-is-not-a-single-target/three targets": "33b99881ac78"
    "scavenge-gives-counters-for-power/end step": "718f9180edb2"
    "scavenge-gives-counters-for-power/main phase": c4844f6ca111
    "scry-sorts-top-and-bottom/one down": "79b360e4713d"
    scry-sorts-top-and-bottom/swapped: e13d3e81fe21
    scry-together-in-turn-order: "3c210f629a3b"
    scry-with-no-library-still-triggers: "c42a43865604"
    scry-zero-is-no-scry: "6489aa02038b"
    search-although-nothing-can-enter: "5e1a29b4a31e"
    search-finds-only-what-fits: f939c9100e27
    search-for-a-quality-may-fail: "795e881c103e"
    search-for-an-undefined-name: "6dd8232c6b6c"
    search-for-any-card-must-find: "7cb53dd9c201"
    search-lets-only-the-wurm-be-cast: "76cc92bb9eba"
    "search-that-finds-nothing-still-counts/does not search": "8a2047d1b6f6"
    search-that-finds-nothing-still-counts/searches: "022590e90d38"
    search-that-is-forbidden-triggers-nothing/allowed: "1c7069b7c001"
    search-that-is-forbidden-triggers-nothing/forbidden: a440f3acd319
    searches-by-two-players-are-two-searches: "3e6d2e3975c5"
    searching-a-hand-shows-all-of-it: "9aad501588a8"
    searching-a-library-does-not-show-the-hand: f6d08ec41794
    searing-blaze-landfall-replaces-both-amounts/landfall: "5e08e09e1cf7"
    "searing-blaze-landfall-replaces-both-amounts/no land": "1a9d5f151cfb"
    "second-blocker-entering-is-no-new-block/blocked before": "0ee034e0cbac"
    "second-blocker-entering-is-no-new-block/unblocked before": "361a64622b09"
    second-copy-effect-drops-the-extra-counters: "0b52acc0e6bd"
    second-copy-effect-drops-the-linked-trigger: "6815041d9b23"
    second-jace-beleren: "70e160848802"
    "second-main-phase-is-a-time-for-sorceries/end step": c3ec2fbd3b98
    "second-main-phase-is-a-time-for-sorceries/second main phase": "723ac2fabff3"
    second-main-phase-is-counted-within-the-turn: "9b53c57044e6"
    second-mode-needs-its-condition: "719015aa0cf1"
    second-mulligan-bottoms-one: bd90c6b5628a
    second-turn-follows-the-chosen-starting-player: bccd11f700e4
    see-the-unwritten-x-is-zero: b654ba8d8be1
    seedborn-muse-untaps-past-a-limit: "7a9f3d23b888"
    self-replacement-before-doubling: ed2b3d2f96be
    self-replacement-before-exile: "55a3233032ea"
    selvala-compares-with-each-creature: "655d922743d2"
    senseis-divining-top-gone-in-response: "3e3ebf401013"
    set-card-type-replaces-the-old: "f60fa2226830"
    set-name-replaces-the-old-one: "373c3112a2c8"
    set-size-drops-the-defining-ability: "34d302216bd6"
    "set-subtype-replaces-only-its-own-kind/creature type": "4c2985a46543"
    "set-subtype-replaces-only-its-own-kind/land type": "48a53ef1e46c"
    setting-each-players-life-affects-one-teammate: b7f6f0718746
    setting-life-is-a-gain-or-a-loss/down: "79cf7a12faec"
    setting-life-is-a-gain-or-a-loss/up: "bc1f91c17155"
    setting-one-players-life-sets-the-teams: "9f9e305c1844"
    setting-overrides-a-newer-defining-ability: "9647973a7dcc"
    "settle-the-score-planeswalker-optional/none left": "667bedcf7563"
    settle-the-score-planeswalker-optional/one: "001e74d3ca67"
    several-additional-costs-add-up: "96bd77b02662"
    "several-creatures-connive-one-at-a-time/one has died": c3d68fdb8c32
    "several-creatures-connive-one-at-a-time/two controllers": "1f6d6323ff37"
    several-creatures-explore-one-at-a-time: "5b156c6734f9"
    several-milled-cards-add-up: "3a2e6af29fbf"
    shadow-meets-only-shadow: "7f0431866a01"
    shanna-zero-off-the-battlefield: c880221c1ced
    shard-token: "5a4e1b0bb07d"
    shared-fate-replaces-draw-with-empty-library: "3a3be42373a1"
    shield-counter-stops-one-blow: a3b506b1e7fc
    shield-drains-point-by-point: c12ef55da619
    shield-lasts-the-turn/next-turn: b58e650a1a89
    shield-lasts-the-turn/same-turn: "40892323210d"
    shield-made-too-late/afterwards: fc188e03d709
    shield-made-too-late/in-response: f50ea6a32058
    shield-needs-no-choice-from-a-player-who-left: "56471bfb5c17"
    shield-of-zero-prevents-nothing/one: "4e284336c183"
    shield-of-zero-prevents-nothing/zero: "b4500e669c05"
    shield-rechecks-its-source: "9d61ee09ae6d"
    shield-spares-no-bystander: "99b33947fe1d"
    shield-takes-no-more-than-a-source-deals: d17c1a991b21
    shield-that-covers-all-asks-nothing: "2a32b88a65ab"
    shield-that-prevents-nothing-remains/circle-first: "6517bf99a885"
    shield-that-prevents-nothing-remains/fog-first: "063b723295da"
    shielded-creature-moves-out-of-range: da56503f9d24
    shielded-creatures-controller-picks-the-damage: "3eb8247774c9"
    shielded-player-picks-the-damage/child-of-night: "9f4c51006fdc"
    shielded-player-picks-the-damage/hill-giant: "720e35a4efea"
    short-name-means-the-card-itself: "9dd15c1a1f2c"
    short-sideboard: "065a492ba799"
    shrine-is-an-enchantment-type: "40d2267447c2"
    shroud-stops-everyone/controller: "30c0719892ef"
    shroud-stops-everyone/opponent: "6535392e574f"
    shuffle-after-a-search: "86c861da32e6"
    shuffle-although-the-card-is-exiled: "7b992103aeb5"
    shuffle-although-the-card-is-gone: "30e2081c6ef7"
    shuffle-and-put-on-the-bottom-at-once: "711aec811512"
    shuffle-and-put-on-top-at-once: d90cb3acf30f
    shuffle-and-starting-player: bd40e4f53920
    shuffle-in-no-cards: fe67239cf702
    shuffled-face-down-pile-may-not-be-looked-at: "a9d2c63d6ab7"
    shuffling-one-card-triggers: "2c50cdfe7679"
    sideboard-does-not-fill-the-deck: "6d7859530cd9"
    sideboard-hidden-from-controller: "8722a985b23c"
    sideboard-is-outside-the-game: "95da3cfbbdc8"
    sideboard-is-set-aside: "569fd805d112"
    sideboard-of-fifteen-or-none: a3f5565ee1de
    sideboard-stays-out-of-the-deck: abdec8f5e5fb
    sidisi-from-anywhere-in-library: f04ddfe2111f
    siege-is-a-battle-type: "db70690fc461"
    siege-is-attacked-by-its-controller: "de8ed37e69ba"
    siege-is-defeated-only-by-its-own-counters: "58a7cab63ebe"
    siege-is-not-protected-by-its-controller: f99c8c03accf
    siege-protector-is-a-chosen-opponent: "7df64a9c0999"
    siege-waits-only-for-its-own-trigger: "650bbd4367ff"
    sigarda-stops-forced-sacrifice: "5e3241e38860"
    signet-pays-a-cost-during-resolution: c305f240634b
    signet-pays-a-cost-to-attack: "b9acdff723d5"
    signet-pays-a-cost-to-block: "59ec8a0516aa"
    simultaneous-ends-give-simultaneous-returns: "45d0d4b4ec20"
    simultaneous-searches-are-open-at-once: cd7f602c839c
    single-faced-copy-enters-untransformed-at-night: bf51c3d90c63
    single-faced-copy-of-a-siege-stays-exiled: "18aace7ab615"
    six-sided-die-runs-from-one-to-six/one: "46b45787ed53"
    six-sided-die-runs-from-one-to-six/six: "0f883f981dcb"
    six-types-of-mana: e4358f910593
    size-chosen-on-entry-is-zero-elsewhere: ee941e1f6721
    skip-a-draw: "072a039433ca"
    skip-a-phase-only-before-it-starts/before-combat: "9d1301410c50"
    skip-a-phase-only-before-it-starts/during-combat: e5cad9bd3f83
    skip-a-turn: "7e2228989b74"
    skip-a-turn-then-untap/declines: "3a6207a2bbc9"
    skip-a-turn-then-untap/skips: "51fd1652ae71"
    skip-applied-to-wrong-extra-turn: "4fe5079f9929"
    skip-waits-for-the-next-step: "294382c66357"
    skipped-draw-step-never-happens: ed7999f37350
    skipped-step-loses-its-triggers: e7b97b16d09e
    skipped-upkeep-never-begins: "43909f614438"
    skittering-horror-goes-before-the-creature: cc999a708c41
    skulduggery-needs-both-targets: f697b2e932f3
    skulk-slips-past-greater-power: "7a9b5ee1c60a"
    skyshroud-blessing-all-players-lands: "48dc249f9918"
    "snapcaster-mage-either-flashback/granted cost": b5b8f39edaad
    "snapcaster-mage-either-flashback/printed cost": f4341564f590
    "sneak-returns-an-unblocked-attacker/blockers step": a9f8388d44fb
    "sneak-returns-an-unblocked-attacker/damage step": a923a81856d9
    sneaking-creature-enters-attacking: "61aeaa0d1801"
    snow-goes-by-supertype: "45f8edfc5dd2"
    snow-mana-spent-is-counted: f14e536ee152
    snow-symbol-needs-a-snow-source: a54d6eea064a
    sorcerer-role-token: "37d45ebe4022"
    sorcerers-wand-last-known-wizard: "4a9de266e1f7"
    sorceries-wait-for-a-main-phase/first-main: ab0d6e49e6a2
    sorceries-wait-for-a-main-phase/second-main: df10cc9a6db2
    sorcerous-spyglass-reaches-the-hand/named: "80bb8f2291d6"
    "sorcerous-spyglass-reaches-the-hand/other name": "25802b9148e0"
    sorcery-acts-before-it-leaves-the-stack: "6a164481a075"
    sorcery-back-face-cannot-enter: "7ea19dd94e20"
    sorcery-front-cannot-return: "66b4fba8e9ba"
    sorcery-is-cast-from-hand-onto-the-stack: c62392260a72
    sorcery-needs-an-empty-stack: "70f1e76a14b9"
    sorcery-only-in-a-main-phase/first-main-phase: "78b9a91f9f2d"
    sorcery-only-in-a-main-phase/second-main-phase: "0862cdf9eaae"
    sorcery-only-on-own-turn: "4bb45cc155d7"
    sorcery-timing-for-an-ability: "4d147eb4e765"
    sorcery-with-two-spell-types: "30263f0268b1"
    sorin-then-mindslaver: e7a5fd2dd40d
    soul-warden-sees-only-its-range: "7e5331c91a86"
    soulbond-needs-both-on-resolution: "5baf92285d58"
    soulbond-pair-breaks-up: c04b29a7cd61
    soulbond-pairs-with-a-newcomer: "5ccb56a674aa"
    soulshift-returns-a-small-spirit: f1cbffdb20fc
    source-after-combat-damage-is-assigned: b18a5f2f2646
    source-in-the-command-zone/goblin: "8cb0cbe7881a"
    source-in-the-command-zone/plane: "32ec9533d251"
    "source-means-in-any-zone/the creature": "619cbb1e3d0c"
    "source-means-in-any-zone/the spell": "96359b5aff47"
    source-named-by-a-delayed-trigger: "3a56fd858572"
    source-named-by-a-waiting-shield: "48e60d0f7aef"
    source-of-an-ability-is-its-object: df73a7ef683d
    sources-own-damage-cannot-be-prevented: f1fc507c2dc8
    spacecraft-commander-needs-a-size: "61c20c77b337"
    special-action-is-its-owners: "e32c1e9af0b9"
    special-action-keeps-priority: "9c0af449ce6a"
    spectacle-needs-an-opponents-loss/caster: "1a4226f0e96c"
    spectacle-needs-an-opponents-loss/opponent: "670df155ea32"
    speed-rises-once-a-turn: "93fa69438390"
    speed-starts-at-one: "36e54eeb7652"
    speed-stops-at-four: ebd1c369cc49
    spell-ability-is-followed-on-resolution: "70bd2e296280"
    spell-cant-target-itself: eacdd93943b6
    spell-card-goes-on-the-stack-but-a-source-stays: "4f42a2a0b16a"
    spell-cast-during-a-resolution: "6d315d3c73b2"
    spell-cast-during-resolution-must-be-of-the-kind-named: "2013fc2fdc41"
    spell-copy-keeps-its-mode: "8fa3575a83c8"
    spell-copy-keeps-x-and-is-not-cast: "4fb17f8a2e7a"
    spell-copy-off-the-stack-ceases-to-exist: ba1e3059c6f9
    spell-copy-uses-the-originals-sacrifice: "6c25dd020b2f"
    spell-from-the-start-of-casting: "345de57fd07f"
    spell-goes-to-the-graveyard-last: "4ae0deda0945"
    spell-has-its-cards-types: "4b357eef309a"
    spell-is-as-far-as-its-controller: "4a08cd54f588"
    spell-is-no-mana-ability/countered: "23d45cafde68"
    spell-is-no-mana-ability/resolved: c163ceccd974
    spell-keeps-the-keyword-that-let-it-be-cast: e60389f728b5
    spell-loses-a-granted-keyword-that-it-did-not-use: e128c64c5efa
    spell-loses-track-of-a-flickered-target: e418135aff0b
    spell-means-on-the-stack: "2522bde15397"
    spell-targets-it-if-one-target-does/none: "345a4aec806c"
    "spell-targets-it-if-one-target-does/one of two": "1f8473c7d6b3"
    spell-that-does-not-resolve-is-not-bought-back: "ee9b5068a371"
    spell-that-exiles-itself-goes-on-resolving: "7599dc90d857"
    spell-until-it-is-countered: "143bc79220af"
    spell-until-it-resolves/on-the-stack: "227971293bbd"
    spell-until-it-resolves/resolved: cf733231f6a1
    "spell-with-no-legal-target-does-nothing/target gone": "328697d5fd20"
    "spell-with-no-legal-target-does-nothing/target there": "8bed697d915f"
    spells-delayed-trigger-belongs-to-its-caster: "fed47f6b3b66"
    spellweaver-helix-casts-a-copy: "9ee5b09616dc"
    spirit-card-is-a-spirit-spell: fabe84f490dc
    splice-adds-text-and-keeps-the-card: ddcd15a0f01a
    splice-adds-to-a-spells-text: "5c5a631a92b4"
    splice-ends-off-the-stack: ea2de5453eed
    splice-keeps-the-spells-colour: "6b06a641d3a8"
    "splice-needs-a-spell-of-its-kind/not Arcane": c5fba103bef5
    "splice-needs-a-spell-of-its-kind/two cards": "59140452a2e7"
    spliced-text-names-the-host-spell: c4610eb770fd
    splinter-may-leave-hidden-copies: d72b4de3b4eb
    split-card-casts-either-half/Assault: c0bdfde78579
    split-card-casts-either-half/Battery: aa307703467e
    split-card-combines-off-the-stack: fa239fe1a740
    split-card-has-both-halves-at-rest: f087ba4adaf3
    split-card-has-both-types: "7d95cc8aa4d6"
    split-card-is-one-card: "8b1111305912"
    split-card-mana-value: "29d296754294"
    split-cost-keeps-its-symbols: "865b0f11c535"
    split-second-allows-special-actions: dc508b5d701d
    split-second-stops-responses: ed59e45ba6b4
    sporecrown-thallid-damage-turns-lethal: d8fa997568b0
    sporemound-any-land-arrival: f17a55c75e32
    spreading-seas-leaves-supertypes: "227e4751002d"
    spy-kit-gives-every-name: "020b1cd5d24e"
    "spy-kit-gives-only-nonlegendary-creature-card-names/back face": b59c71a8a718
    spy-kit-gives-only-nonlegendary-creature-card-names/legendary: "0ffeee50983a"
    spy-kit-gives-only-nonlegendary-creature-card-names/noncreature: f5eaf85166d5
    spy-kit-gives-only-nonlegendary-creature-card-names/token: "4b28e93cc682"
    squad-copies-for-each-payment/twice: "7153ffbe92be"
    squad-copies-for-each-payment/unpaid: "5822024e2afa"
    "standstill-gone-means-no-cards/exiled first": "9f04af478c7b"
    standstill-gone-means-no-cards/sacrificed: db469f1c69cf
    starting-life-is-twenty: cf54e83cbf27
    starting-player-acts-first-before-the-game: "86025b98d459"
    starting-player-declares-first: "00a5d4c2516a"
    starting-player-draws/free-for-all: "919c9e68f415"
    starting-player-draws/team-vs-team: cae6fb96420a
    starting-team-acts-first-before-the-game: cd6218f48717
    starting-team-skips-its-first-draw: "67df854495a6"
    state-based-actions-have-no-controller: "0619b640d290"
    state-based-actions-in-any-step: c9c5c2a4793a
    state-based-actions-repeat-before-priority: aa795463494e
    state-trigger-sees-a-passing-state: c6cca2906c08
    state-trigger-uses-the-stack/no-response: de973dbbb249
    state-trigger-uses-the-stack/saved: "5b3042cf66ed"
    state-trigger-waits-until-it-leaves-the-stack: "4d09175e2361"
    state-trigger-with-an-if: "405b25525596"
    stated-duration-ends-and-unstated-lasts: "662c664e67b0"
    static-abilities-do-not-use-the-stack: f0ac488bc98a
    static-ability-applies-without-the-stack: "60ce994b0144"
    static-ability-ends-with-its-source: "8c3c64f02366"
    static-ability-stops-at-range: b2ae6f095f9c
    static-ability-works-on-the-stack: c94a811b76b9
    static-copy-effect-is-fixed-when-it-starts: "81362208c47d"
    static-effect-ends-when-the-ability-is-lost: ea8730a4590f
    static-effect-follows-its-text: "7dbba85b98f9"
    static-effect-reaches-a-new-neighbour: ce184e397982
    static-prevention-applies-to-each-creature: cff649e0d22a
    static-prevention-applies-to-each-source: "5a3129901761"
    static-prevention-covers-permanents-and-spells: "41eb15723adc"
    static-prevention-takes-from-each-source: "1e302e5e3a46"
    static-prevention-takes-once-from-a-source: "72f2836af6c7"
    static-regeneration-works-every-time: f620a19ea336
    static-replacement-checks-the-source/made-white: "9ecec93a2a57"
    static-replacement-checks-the-source/red: b9e9bdd47e19
    static-replacement-covers-a-source-that-left: "7957d1e9675f"
    stating-a-quality-grants-no-ability: a4de4a6f043e
    station-by-toughness: "42a8efc46d38"
    "station-charges-by-power/in combat": "537ed2a5a11a"
    "station-charges-by-power/main phase": "5401fd6d8cf2"
    station-goes-by-power: "0612f3a12ba0"
    station-symbol-needs-its-counters: "42c21a2f6af0"
    station-symbol-without-a-size-gives-only-abilities: "63fad52bff39"
    status-outlasts-a-copy-effect: "43ac9d14597a"
    steel-hellkite-token-has-mana-value-zero: "08296dfccbbf"
    steel-hellkite-without-combat-damage: add6e30916d3
    steel-hellkite-x-is-zero: "110b863029bf"
    steps-added-after-a-phase-wait-for-its-end: "0e858fc6600b"
    still-lands-keeps-every-type: "218742548d94"
    stolen-anthem-works-for-its-new-controller: "9adb650ee91f"
    stolen-commander-deals-commander-damage: "8975a4d5d79d"
    stolen-creature-endures-for-its-new-controller/counters: "e57dbe201270"
    stolen-creature-endures-for-its-new-controller/spirit: "94a016f852b5"
    stolen-creature-explores-for-its-new-controller: "7015f0c7b5e5"
    stolen-creature-is-not-sacrificed-by-its-old-controller/kept: "6393c3ea8136"
    stolen-creature-is-not-sacrificed-by-its-old-controller/stolen: "eb93db585844"
    stolen-creature-is-summoning-sick: "13251ab6c857"
    stolen-creature-keeps-others-equipment: "1125722a9923"
    stolen-creature-not-returned-when-thief-leaves: "4441642d365e"
    stolen-siege-gets-a-new-protector: "7ef24233aec8"
    stolen-sorcery-goes-to-its-owners-graveyard: b9215e47c5e7
    stolen-spell-default-controller: e9d89b4ecffe
    stolen-spell-goes-back: "91f8fcdda6a6"
    stolen-spell-has-its-caster-as-default: bf588c73ef29
    stonefury-counts-on-resolution: "3c1fd00471ae"
    storm-counts-a-departed-players-spell: eb363e30626b
    storm-counts-every-earlier-spell: "5ca3641d1873"
    storm-counts-only-in-range: "1331607281bb"
    storm-makes-no-copies-for-a-player-who-left: "58f043d96f53"
    storm-twice: b7fb9ca0abc3
    structural-collapse-takes-two-if-it-can: "6dba224757e2"
    stun-counter-replaces-one-untap: c9fee66a0a71
    suffer-the-past-player-is-illegal: "7b363471031d"
    summoning-sick-creature-can-block: "4bae89c435ef"
    sunbirds-invocation-free-spell-goes-first/countered: "3a7ef1523496"
    sunbirds-invocation-free-spell-goes-first/order: f3abab82664d
    sunburst-counts-colours/artifact: aa1eee49c2d0
    sunburst-counts-colours/creature: "3b7adb6d857f"
    sunhome-double-strike-after-first: e869df890cf9
    support-may-have-no-targets: "70cfe4cb90fd"
    support-targets-other-creatures/none: "9d80eb281596"
    support-targets-other-creatures/two: b61e8dd5be35
    surge-needs-an-earlier-spell: f46eaa4fcf42
    surveil-extra-cards-count: f122f37ec506
    surveil-sorts-top-and-graveyard: "b27ff68f8230"
    surveil-with-no-library-still-triggers: "fe9f2b67f0cd"
    surveil-zero-is-no-surveil: "b76abc436799"
    suspect-has-menace-and-cannot-block/cleared: e5d998e114b4
    suspect-has-menace-and-cannot-block/suspected: "57cceecb3d57"
    suspected-creature-has-the-ability-not-to-block: b9ba0faf26e6
    suspected-creature-is-not-suspected-again: "31d71af7126a"
    suspend-counts-down-and-casts: b5f4c6831322
    suspend-follows-the-cards-timing: dae72d8cf23e
    suspend-gives-haste-to-that-creature-spell-alone: "5cf7b8831090"
    "suspend-obeys-casting-bans/after a spell": "73bb16350151"
    suspend-obeys-casting-bans/first: e449f4144bdc
    suspended-artifact-gets-no-haste: b7ae14e00cd2
    suspended-card-counts-only-its-own-upkeeps: fb22e5c744a9
    suspended-card-need-not-be-cast: "652b7abe7c6d"
    suspended-creature-has-haste: f7575d982561
    suspended-land-is-played: beab1c7d2fa9
    suspended-needs-a-time-counter: "2d03aa7852ff"
    suspending-costs-mana: b3bdb0d5befa
    suspicious-bookcase-too-late-after-block: "3800cc0d5e3b"
    svogthos-and-later-settings: "9960775ddb87"
    "swampwalk-looks-at-the-defender/with a Swamp": ad33c078537d
    swampwalk-looks-at-the-defender/without: f8e14004c47e
    swapped-aura-takes-the-same-host: "4ec2a58b09ff"
    swift-kick-needs-both-targets: "565d07cf681c"
    switch-comes-after-counters: "0ed654cc8612"
    switching-leaves-base-power-alone: fe0ee682ba1d
    synthetic-destiny-counts-tokens: "1093ed8a7d4b"
    tamiyo-x-must-be-zero: "53e16529804b"
    "tangle-fixed-on-resolution/after attacks": "76ef9bf9e245"
    "tangle-fixed-on-resolution/before attacks": c1af14eeae41
    tap-ability-waits-for-its-controllers-turn: "3b69c73194b5"
    tap-ability-waits-out-summoning-sickness/later: ad7991ae431d
    "tap-ability-waits-out-summoning-sickness/with haste": "6c963d2b4385"
    tap-symbol-needs-an-untapped-ready-creature: "70a1d4ec6604"
    tapped-blocker-still-deals-damage: "89aa7f11cc4f"
    tapped-creature-cannot-attack/tapped: "65a7d7a9371d"
    tapped-creature-cannot-attack/untapped: c32535f0ee35
    tapped-creature-cannot-block/tapped: e3c626dacdf2
    tapped-creature-cannot-block/untapped: "14df368df20f"
    tapped-creature-regenerates: "4cf337298922"
    "tapped-for-mana-needs-a-mana-ability/mana ability": "29300af89395"
    "tapped-for-mana-needs-a-mana-ability/tapped by an effect": "7e9b4a368b12"
    tapped-for-mana-replacement-needs-the-tap-symbol: d1f792052d23
    tarfire-card-types: "3c7da7540df9"
    target-creature-means-a-permanent: f0c6a7a46ab2
    target-moves-out-of-range: "6513a5d03700"
    target-of-a-spell-is-a-source: "498e1ab300af"
    target-stays-when-no-other-is-legal: e64a4897193d
    target-that-has-gone-can-be-changed: "2f9f78d458a5"
    targeted-ability-does-not-tap-for-mana: e4714dbd95a8
    targeted-ability-is-no-mana-ability: "87799a7b633c"
    targets-are-fixed-when-cast: "902602a424f8"
    targets-must-be-in-range/ability: "6e3995a054f1"
    targets-must-be-in-range/spell: "7bdfc4db40e2"
    targets-only-counts-different-objects: "66df1d3237be"
    targets-only-that-creature/another: "a637b1457ba6"
    targets-only-that-creature/both: e03b8b242021
    "targets-only-that-creature/only Zada": "76186bd12fc9"
    tawnoss-coffin-gone-before-resolution: "0c4d8521a3a9"
    tax-applies-to-an-alternative-cost: "474d38926fd0"
    team-draws-with-its-emperor: "4ded6cb36d7d"
    team-goes-with-its-emperor: "506619cf1f20"
    team-life-pays-a-players-cost: "44ebcdccd966"
    team-loses-at-fifteen-poison/fifteen: "8ea2dd38147a"
    team-loses-at-fifteen-poison/fourteen: c3c771ccdd2f
    team-loses-when-all-have-lost: "8cc49c9de2d1"
    team-loses-with-fifteen-poison: "76cd3435fc92"
    team-shares-priority: bcbb07d579b6
    team-with-no-life-loses: c1003641fe7f
    teammate-does-not-split-the-piles: "6817300fed1e"
    teammate-is-not-an-opponent/carissa: "035468556623"
    teammate-is-not-an-opponent/dana: "47208dfc517b"
    teammate-pays-no-toll-for-your-attacker: a1660ff2e0a9
    "teammates-each-get-their-other-counters/not poisoned": "31b786f2c468"
    teammates-each-get-their-other-counters/poisoned: "57d72d1c3e4f"
    teammates-frozen-life-total-is-their-own: "47d2725f77f5"
    teammates-mulligan-separately: d1e868b606ba
    teams-lose-together-is-a-draw: "2e0c4b0f1584"
    teferi-holds-instants-to-sorcery-timing: bc029af39ea0
    teferis-protection-phases-in-after-departure: fc98fab72491
    temur-charm-restriction-follows-power/shrunk: f2f015613459
    temur-charm-restriction-follows-power/unchanged: "0af62bec7027"
    ten-poison-and-not-nine: "f709a60cb248"
    ten-poison-counters-lose-the-game/nine: "42ea84146394"
    ten-poison-counters-lose-the-game/ten: "670e0b0b57a0"
    tendershoot-dryad-no-blessing-on-the-stack/none: a97d974f3b1b
    tendershoot-dryad-no-blessing-on-the-stack/response: "5befb2773359"
    tenth-counter-is-neither-the-ninth-nor-the-eleventh: e34248328a34
    tenth-poison-counter-loses/nine: "1b51c70aa63f"
    tenth-poison-counter-loses/ten: "238b907016eb"
    terastodon-pays-for-each-permanent-buried: "03f812ae88d0"
    test-of-endurance-reads-the-teams-life: "909e87dc9c3b"
    text-applies-before-bonuses: "53640778cfb9"
    "text-change-alters-rules-text-but-no-name/the word in its name": "f90897aefd30"
    "text-change-alters-rules-text-but-no-name/the word in its text": eecb09b9342c
    text-change-leaves-other-color-words: "2b856a51b06f"
    text-change-misses-granted-abilities: fb51561129a8
    text-change-survives-resolution: "8287c3031b6d"
    text-change-until-end-of-turn: "165185d7cd89"
    thallid-soothsayer-sacrifices-itself: "847d4c8d3ab1"
    that-creature-is-the-one-it-blocks: "d774d82c5684"
    that-creature-need-not-be-one: acc83ed46842
    that-many-counts-the-permanents-that-entered: "504d2028e7b1"
    that-player-is-the-opponent-who-chose-the-mode: "9a5766e567c1"
    the-antiquities-war-keeps-earlier-boosts: "6b9ffeb140d7"
    the-army-you-amassed: "869df853df06"
    the-chosen-opponent-clashes-too: "8109e9afcfbe"
    the-monarch-is-the-player-with-the-designation/monarch: b0d7179cbb78
    "the-monarch-is-the-player-with-the-designation/no monarch": ba400c0cbd5f
    the-one-attacker-is-the-one-that-must: "8df13a054908"
    the-rack-keeps-its-player: ff9a74a55d82
    the-same-is-true-for-each-variant: "48a878e6a302"
    their-total-power-includes-what-survives: "0506ecec0129"
    thievery-takes-from-every-opponent: "0bfa21594c44"
    thorn-elemental-all-or-nothing/blocker: "484938b5a3b0"
    thorn-elemental-all-or-nothing/player: "2432ee81a443"
    those-creatures-include-the-ones-already-tapped: "79028d8d49b2"
    thousand-year-storm-copy-keeps-division: "561bb672b61c"
    thousand-year-storm-copy-keeps-mode: "872b9407e28e"
    three-players-make-a-multiplayer-game: e6ae71671b11
    through-the-breach-spliced-once: b96cd8e01623
    through-the-breach-targets-after-splicing: d4798771c840
    tied-clash-has-no-winner: "4a598c17ac1c"
    tied-vote-goes-as-the-card-says/death: "5a89206f30aa"
    tied-vote-goes-as-the-card-says/tied: c4421b5c1dcf
    tied-world-permanents-all-go: "01749f11da05"
    "tiered-spell-pays-for-the-one-mode-chosen/first tier": "501747154fcb"
    "tiered-spell-pays-for-the-one-mode-chosen/second tier": ded7e47061d0
    time-lord-is-one-subtype: "8c762023dc9d"
    time-travel-adds-or-removes/adding: "282e8f4b91d5"
    time-travel-adds-or-removes/neither: "0e09e792191f"
    time-travel-adds-or-removes/removing: f7624d314c2e
    time-travel-passes-over-cards-without-suspend: "605fba06c1bd"
    token-attacks-the-player-that-the-effect-names: a42aba898e2f
    "token-can-not-enter-blocking-a-departed-attacker/removed from combat": f1452eb6826b
    "token-can-not-enter-blocking-a-departed-attacker/still attacking": "3d2aed873ae5"
    token-ceases-to-exist-after-triggering/dies: "5d2c2d840ce0"
    "token-ceases-to-exist-after-triggering/returned to hand": "3348a0a4ac6d"
    "token-copy-has-both-faces/copied first": "7d49f440a975"
    "token-copy-has-both-faces/transformed first": "0534b9ea8ff7"
    token-copy-has-the-originals-name: e12d12777bb4
    token-copy-of-a-front-face-enters-front-face-up: "1a3abb3176ab"
    token-copy-of-a-manifest-is-face-up: "f782edfabd9d"
    token-copy-of-an-aura-gets-a-host: "989ca267c1ae"
    token-copy-of-clone-has-one-face: ad13816695a0
    token-creature-type-can-be-changed: d26b742aecad
    token-dies-with-cards-that-are-put-in-order: a1bf8d07b33b
    token-does-not-come-back: "597587267cc0"
    token-doubling-is-for-its-controller: "9923aa408c59"
    token-has-only-what-it-was-given: "0ff1dc2c04e5"
    token-has-the-supertypes-it-is-given: "17093d7bcb6f"
    token-has-the-types-it-was-given: "1000d19e23dc"
    token-is-a-permanent: "87a9464e1abb"
    token-is-affected-like-any-permanent: "40e47863ff5c"
    token-is-named-for-its-subtypes: "70141f7a36e9"
    token-is-not-a-card/card: "8bcb4d0d40a5"
    token-is-not-a-card/token: "2976357e5c24"
    token-named-for-a-card: e40f0c249b89
    token-off-the-battlefield-ceases-to-exist: d43473a68925
    token-rules-text-can-be-changed: "0eecd65e0ecf"
    token-that-cant-enter-is-not-created: cfe49f398ae2
    tokens-created-with-it-include-those-of-earlier-turns: "366768fdff8e"
    too-few-cards-lose-a-restarted-game: "86854e98880a"
    top-object-resolves-when-all-have-passed: "0179cc1f898e"
    top-of-library-is-shown-to-whom-it-says: "8d75886e57fd"
    torpor-orb-own-and-others: "3f381f48a731"
    "torpor-orb-stops-triggers-only-in-range/in range": "0d279c0d9b59"
    "torpor-orb-stops-triggers-only-in-range/out of range": fb1342ad83ee
    total-cost-is-locked-before-payment: a569f66faf5f
    toxic-adds-poison: "7614c4097522"
    toxic-adds-poison-to-combat-damage: c20c4855890b
    "toxic-needs-combat-damage-to-a-player/outside combat": "484868ff4d89"
    "toxic-needs-combat-damage-to-a-player/to a creature": "55734876dcb7"
    toxic-values-add-up: "31222ffba81d"
    training-needs-a-stronger-attacker/equal: db304b6a866d
    training-needs-a-stronger-attacker/greater: aad881902201
    trample-counts-a-fellow-attackers-damage: "119172980c23"
    trample-counts-another-attacker: "82a79311dcee"
    trample-counts-anothers-deathtouch: "317a528efa43"
    trample-counts-marked-damage: efa642839fc6
    trample-counts-only-that-blockers-damage: "591f44ed4373"
    trample-does-nothing-on-a-blocker: "6896bf47d2f9"
    trample-ignores-prevention: "9baffaa1d00e"
    "trample-needs-lethal-first/just lethal": "999399887695"
    "trample-needs-lethal-first/more than lethal": b51b3c3fcc1b
    trample-needs-lethal-on-the-blocker: "2a667ddb68ec"
    trample-over-a-departed-planeswalker: "1513f2421bc7"
    trample-over-planeswalkers: d9f9e223ea38
    trample-over-planeswalkers-may-stop-at-the-blocker: d1f1b399d67a
    "trample-over-planeswalkers-needs-its-loyalty/all to the planeswalker": ec6100cd7267
    trample-over-planeswalkers-needs-its-loyalty/alone: "78945006840a"
    "trample-over-planeswalkers-needs-its-loyalty/at the player": ea294c3e3ff6
    trample-over-planeswalkers-needs-its-loyalty/helped: "8fbcf9295b75"
    "trample-stops-at-a-planeswalker/planeswalker gone": "765db5073f8d"
    "trample-stops-at-a-planeswalker/too much damage": ee6f39f38273
    trample-with-the-blocker-gone: "4f0905397f2a"
    trampler-may-put-everything-on-one-blocker: "77755e665a0c"
    transcendence-saves-the-team: b1af14dfe354
    transform-is-not-turning-face-up: "1e5b71fc4300"
    transform-turns-the-card-over: "3c92135aece4"
    transformed-means-back-face-up: "8fb20555803a"
    transformed-permanent-copies-the-creature-not-the-adventure: e3f50ee6b631
    transforming-back-face-is-not-played: "614dfd29997b"
    transforming-keeps-effects: "8a32107ebd44"
    transforms-into-triggers: abfc7aaef638
    transmute-artifact-cheaper-is-free/equal: fe627be5c890
    transmute-artifact-cheaper-is-free/less: "2ecf61c148ec"
    "transmute-finds-the-same-mana-value/end step": "7c392b991684"
    "transmute-finds-the-same-mana-value/main phase": "6356c883e40e"
    travelers-cloak-nonbasic-type/gate: "397f6a36a272"
    travelers-cloak-nonbasic-type/swamp: "52f4326f129d"
    treasure-token: ca83c30bcb22
    tribute-is-not-paid-if-counters-can-not-be-put: a5948b068492
    tribute-is-paid-or-triggers/paid: c84f9394a7a6
    tribute-is-paid-or-triggers/unpaid: "0f8d26fe45cc"
    trigger-cannot-choose-a-mode-without-a-target: c38039a25dcb
    trigger-conditions-work-in-different-zones: "676d0b56452d"
    "trigger-divides-as-it-is-stacked/one each": "e55e164ca9c1"
    "trigger-divides-as-it-is-stacked/one target": "a53b47aaddba"
    trigger-divides-as-it-is-stacked/uneven: f6210a45cea8
    trigger-does-nothing-until-it-resolves: bf715529e775
    trigger-doubler-doubles-only-what-it-names/dying: "5876d9c6994e"
    trigger-doubler-doubles-only-what-it-names/entering: cd7447eb51d8
    trigger-doubler-ignores-a-land: "3728b026bbd7"
    trigger-finds-the-card-it-moved-with/exiled: "633cc697c7da"
    trigger-finds-the-card-it-moved-with/left-there: "3d434be2a018"
    trigger-fires-on-event-partly-out-of-range/attacker-in-range: "2ff496c47547"
    trigger-fires-on-event-partly-out-of-range/attacker-out-of-range: "25af77a4736d"
    trigger-from-a-cost-waits-until-the-spell-is-cast: aec076ec9ff6
    trigger-from-mana-that-adds-none-uses-the-stack: a425c7cb7fe6
    trigger-goes-by-its-controllers-range: "01154fbbd479"
    trigger-has-no-more-targets-than-points: "1438efce5975"
    trigger-is-offered-only-legal-targets: "957297bd4152"
    trigger-keeps-its-controller: "93e93e792bc4"
    trigger-linked-to-a-static-ability: "5004cbac2f85"
    trigger-linked-to-entering-as-a-copy: "68b0d40716c2"
    trigger-mode-is-chosen-on-the-stack: c1e6146e9a5c
    trigger-on-a-final-chapter-goes-above-it: e8cac7584d06
    trigger-on-a-trigger-goes-on-last: c0e0811c44bd
    trigger-on-an-ability-resolving: df76e584eb5d
    trigger-still-affects-a-changed-object: a7d69db40b79
    trigger-targets-as-it-goes-on-the-stack: "16ba003db855"
    trigger-targets-must-be-in-range: ec67227ab92e
    trigger-whose-targets-all-leave-is-removed: "419a3b6f62af"
    trigger-with-no-mode-chosen-is-removed: "1209fb3d7349"
    trigger-with-no-target-is-removed: "04d8135cfdab"
    triggered-mana-arrives-at-once: "f823f8d82a0c"
    triggered-mana-is-not-doubled: cfbc0b2239fd
    triggered-mana-pays-for-the-spell-being-cast: f3046a54fe5d
    triggers-targets-must-fit-together: "2d488a0b8537"
    trinisphere-does-not-count-life: "524e0a2249f1"
    trinisphere-spares-abilities/ability: "80da9cb77538"
    trinisphere-spares-abilities/cheap: "0aa1da0585a6"
    trinisphere-spares-abilities/dear: a29ffd580d07
    triskaidekaphobia-opponent-loses-first: "959db07a03a9"
    true-name-nemesis-under-control/own-removal: ef9496a68a06
    true-name-nemesis-under-control/still-unblockable: f481eb9fe1a6
    turn-based-actions-do-not-use-the-stack: af17bf233edf
    turn-draw-comes-before-priority: "96ae0977d253"
    turn-goes-on-without-its-player/end-step: "16a778fac3fa"
    turn-goes-on-without-its-player/next-turn: "8a8dc26e3823"
    turned-face-down-is-a-blank-two-two: c6975a3adfae
    turned-up-replacement-applies-at-once: "27cbb9cf2ee0"
    turning-face-down-again-changes-nothing/double-faced: "1f4599cf3b28"
    "turning-face-down-again-changes-nothing/face down": "613021b35c74"
    "turning-face-down-again-changes-nothing/face up": "37c5b1493014"
    turning-face-up-gives-a-new-timestamp: "21f3d4217932"
    turning-up-keeps-effects-and-is-not-entering: "57c7f9f8eae9"
    twenty-one-commander-damage-loses/twenty: "299b1de86cc2"
    twenty-one-commander-damage-loses/twenty-one: "2ea00fabfe33"
    two-activations-transform-once: "7640a26db2e9"
    two-as-though-effects-combine: "58a98a6fb5ac"
    two-control-effects-player-leaves/newer-leaves-first: f3215e5e8677
    two-control-effects-player-leaves/older-leaves-first: a3cebcf96f5e
    two-cumulative-upkeeps-share-counters: "40131db4981f"
    two-damage-doublers: "3650c44fd4f3"
    two-different-jaces: f47ba52b24a5
    two-generic-or-one-colored: "417df91c45ba"
    two-headed-giant-control-team: d48781b45aa2
    two-headed-giant-controller-sees-both-hands: f30c66977621
    two-headed-giant-shares-a-skip/step: "78c9dd494f02"
    two-headed-giant-shares-a-skip/turn: "4c305857e760"
    two-headed-giant-shares-an-extra-turn: "6b454303cc9a"
    two-headed-giant-shares-one-sideboard: "30788acc5ec7"
    two-headed-giant-skips-once-for-both: d4a5e4b6f0a6
    two-headed-giant-skips-the-first-draw: de3a3fde9ddf
    two-headed-giant-starts-at-thirty: "78e5aadc6118"
    two-instances-work-separately: "305bde203800"
    two-kickers-are-separate: "6bf971e346d6"
    two-lifelinkers-are-two-gains: bfb26876bd11
    two-lifelinkers-are-two-life-gains: "356a053067b0"
    two-lore-counters-trigger-two-chapters: "6ad8b99b62c5"
    two-mulligans: "72763d9256a8"
    two-must-attack-but-only-one-can: c84dcecfdc6b
    two-named-creatures-fight-each-other: cf07770aa60d
    two-of-an-opponents-things-are-one-crime: "c8c3f6048dcb"
    "two-or-colour-is-paid-either-way/all red": ee1792ca0bee
    two-or-colour-is-paid-either-way/mixed: eeec9d57f7dd
    "two-or-colour-is-paid-either-way/no red": c376fae6f235
    two-orchards-give-each-other-nothing: "12006d5b7d77"
    two-partners-lead-one-deck: "4d13aea84927"
    two-player-game-has-no-free-mulligan: "0f2f56b47fc2"
    two-player-game-skips-the-first-draw: edf8d4731fa5
    two-players-are-not-multiplayer: dc604a30d068
    two-reductions-and-two-increases: "4a2e66b45f3d"
    two-searches-before-a-shuffle-are-one: "5c91dc5faa50"
    two-skips-skip-two: a80c033433ab
    two-state-triggers-wait-side-by-side: "e02b25c6cd8f"
    two-switches-cancel: "86757a61238f"
    two-targets-are-two-creatures: "2137163ec2b8"
    two-that-cannot-attack-alone: c51a40fa6b13
    two-typecycling-abilities-find-their-own-types: "9ef49c861e68"
    "two-untap-limits-both-count/one for both": "4e053dbaf188"
    "two-untap-limits-both-count/one for each": "7230af7398dc"
    type-applies-before-abilities-and-bonuses: "82380db1d285"
    typecycling-is-cycling: "b9ec092e7618"
    typecycling-searches: "23de2c03d3ef"
    umbra-armor-takes-the-aura: e47b4c34078e
    unattach-trigger-looks-back: e4a967e21490
    unattaching-as-a-cost: aef887dbc7a8
    unattaching-in-the-cleanup-step-gives-priority: a5398dc4e842
    unblocked-trigger-waits-for-blocks/blocker-removed: "2422e1d16294"
    unblocked-trigger-waits-for-blocks/unblocked: "52dec5c96933"
    uncontrolled-infestation-already-tapped: d5bce012eb1d
    uncounterable-spell-is-not-countered-this-way: "c2f7c04a2494"
    uncrewed-vehicle-has-no-power: aea1c931b68f
    undaunted-counts-opponents: "19c10d823535"
    "undefined-mana-is-no-mana/a green permanent": "65697a397c86"
    "undefined-mana-is-no-mana/no colored permanent": "9251f612ae66"
    undetermined-number-is-zero: d835a9c06a0b
    undying-returns-once: e3b566296b46
    unearth-for-one-turn/bounced: "18a194875831"
    "unearth-for-one-turn/end step": "9db1b415e25a"
    "unearth-for-one-turn/not in combat": "195fdd17dde1"
    unequal-ranges: "17113aea320d"
    unfinished-casting-is-undone: "0ae5cbf85ade"
    unleashed-creature-cannot-block/leashed: "8a84e89c5acf"
    unleashed-creature-cannot-block/unleashed: "0177f8a069a1"
    unless-trigger-is-decided-on-resolution/paid: "3630cba5dd43"
    unless-trigger-is-decided-on-resolution/unpaid: "5af95927cb67"
    unlocking-a-door-is-a-special-action: d6d05f5313d1
    unlocking-an-open-room-does-nothing: "3e5d6bdc9229"
    unpaid-attack-is-undone-after-a-player-has-left: "24b32fd7c7b1"
    "unpreparing-takes-the-copy-away/not prepared": efbd206e946c
    unpreparing-takes-the-copy-away/prepared: "0962c5448c2f"
    unpreventable-damage-ignores-a-shield: a4436698303f
    "unrevealed-face-down-creature-is-judged-face-down/face down": "87ceb8ae8792"
    "unrevealed-face-down-creature-is-judged-face-down/face up": "54dca6118ed2"
    unscripted-flip-is-left-to-chance: "0ed34f581732"
    unspent-mana-is-gone-by-combat: "9a6f90e430da"
    unspent-mana-is-lost-as-a-step-ends: "9ce9f32aa924"
    untap-limit-lets-exactly-one-untap: "22421378a410"
    untap-limit-that-is-not-passed: "47034c626922"
    untap-symbol-needs-a-tapped-creature: "60b501d611f7"
    untap-trigger-waits-for-the-upkeep/untap-trigger-below: "aae5d3f11df7"
    untap-trigger-waits-for-the-upkeep/untap-trigger-on-top: "0e9fca122dec"
    untapped-attacker-still-deals-damage: "5e7c71f7394e"
    untapped-permanent-does-not-untap-again: fefbf3a517c7
    untapping-as-a-cost-needs-a-tapped-creature: beb126eeb127
    untargeted-choice-is-made-on-resolution: a87ed9c80306
    untargeted-effect-reaches-shroud/damage: "9ed09f65a274"
    untargeted-effect-reaches-shroud/sacrifice: "7221ffbf38f5"
    untargeted-objects-are-chosen-on-resolution: "97cea1b7fbcf"
    until-end-of-combat-lasts-through-the-last-step: "2f92bec7f979"
    until-event-before-the-ability-resolves: "573bc9ae85c2"
    until-event-before-the-trigger-resolves: "89e213db53c0"
    until-next-turn-effect-of-departed-player: "5595695822da"
    until-next-upkeep-of-a-departed-player: "6f4d2797d93f"
    until-the-end-of-your-next-turn: f083e6b1eb10
    "until-your-next-end-step-ends-as-it-begins/end step": ac96ba560410
    "until-your-next-end-step-ends-as-it-begins/second main phase": f323ecf4a11c
    until-your-next-upkeep-ends-as-it-begins: "041e6d3016ab"
    unused-replacement-does-nothing: e4ea823f4a77
    up-to-allows-no-targets: b72301508b1d
    up-to-four-modes-may-be-none: c7e9cca57b79
    up-to-two-is-not-three: "c88f9a39f2b2"
    up-to-two-may-be-one: "0184da8b995e"
    upkeep-trigger-fires-as-the-step-begins: "9542f94f11d8"
    upkeep-trigger-is-on-the-stack-at-first-priority: "032b04570ce6"
    upkeep-trigger-is-on-the-stack-before-priority: "3c1948899f3c"
    urborg-adds-a-land-type: "993fcdb98d47"
    urzas-avenger-shrinks-for-the-turn: edcf222bfe9f
    vanishing-sacrifices-with-the-last-counter/entering: "7faf71372ab9"
    "vanishing-sacrifices-with-the-last-counter/running out": "36ff537035ae"
    vanishing-without-a-number: "295ec092d35b"
    variable-bonus-is-fixed-on-resolution: b3fec8fbccad
    vehicle-has-power-only-as-a-creature: "5ff8ff27f2db"
    venom-moved-after-blocks: "2991c14c64ec"
    "vesuva-enters-tapped-only-as-a-copy/a copy": dcdfacb1d9a5
    "vesuva-enters-tapped-only-as-a-copy/no copy": cebca56361be
    vigilance-attacks-untapped: "6c9a355101d9"
    villainous-choice-is-one-option-only: "204748cfedcd"
    villainous-choice-may-be-impossible: a11c9e76a4f6
    virtuous-role-token: a670b8467e15
    voice-of-all-token-copy: "4d322eb575b5"
    void-maw-link-ignores-its-other-abilities: d71a05a8d295
    void-maw-link-needs-its-own-replacement/rest-in-peace: "4d1f1b34cfbc"
    void-maw-link-needs-its-own-replacement/void-maw: "835bec59e5cd"
    void-maw-uses-only-its-own-exiles: e44567b02f04
    void-zero: b6fc0a16e7ee
    vote-for-permanents/majority: "7af3d8202490"
    vote-for-permanents/tied: "4edc47451c3f"
    waiving-defender-waives-nothing-else: "d4c1ac3452f7"
    "ward-counters-unless-paid/not paid": aaf56596efdc
    "ward-counters-unless-paid/own spell": "10b279015fa1"
    ward-counters-unless-paid/paid: "62b9f2707c0d"
    ward-x-is-set-on-resolution: "45d0b811a008"
    warp-exiles-and-casts-later: "05c0c2675018"
    warp-in-an-opponents-turn: "8ffc90ffc5a4"
    warped-card-is-cast-and-not-played-as-a-land: "88d4d10a2b06"
    warped-permanent-leaves-at-an-opponents-end-step: c1012d5bc399
    warriors-honor-not-later-creatures: c37919412c5f
    was-activated-this-turn: "73e0010ed3ed"
    wasteland-hits-only-nonbasic-lands: d62ea55d511d
    wastes-is-no-land-type: f608e23f09e7
    waterbend-pays-only-its-own-part/seven: "4715dd0dbb3a"
    waterbend-pays-only-its-own-part/six: "4ce74e60d8fc"
    waterbend-taps-artifacts-too: "759488eb6a13"
    waterbend-x-may-all-be-paid-by-tapping: "565dc79f92e2"
    waterbending-can-be-paid-during-a-resolution: f36812fcf9a7
    web-slinging-costs-mana-too: "8ca155c8da9c"
    web-slinging-returns-a-tapped-creature: "68b8044a3816"
    what-goes-to-the-graveyard/countered: "06400049ca52"
    what-goes-to-the-graveyard/destroyed: c7ba6796cec0
    what-goes-to-the-graveyard/discarded: "33e3946ad9d4"
    what-goes-to-the-graveyard/sacrificed: "4144994b661c"
    what-is-no-longer-a-creature-does-not-fight: b49d6118122d
    whenever-you-attack-is-not-an-opponents-attack: "3f05c0e0e665"
    whenever-you-attack-triggers-once/none: "68a7b0f2d8c6"
    whenever-you-attack-triggers-once/two: a11ee42f29ff
    whenever-you-cycle-ignores-opponents: "1c1a07ab84e5"
    white-ward-spares-itself: "8e343f436347"
    who-proliferates-puts-the-counters: "031165fadceb"
    whole-draw-instruction-is-replaced: "86777bf520bd"
    wicked-role-token: b1e6f3bb33ec
    willbender-same-target-twice: db931e4e3477
    win-effect-ends-whole-game-despite-range: "854f88d7d251"
    win-under-limited-range: be4e9e67aa91
    windborn-muse-costs-add-up: "087a1fce7a9f"
    winning-ends-the-game: "22d957e4e074"
    winning-spares-teammates: "01964d4be51d"
    winning-takes-out-opponents-in-range: "1c4424d9ae92"
    wish-finds-only-own-sideboard: "34adc85af599"
    wishes-find-nothing-in-commander: b68c0d137212
    wither-and-infect-damage-is-counters/infect: c92ec281c43b
    wither-and-infect-damage-is-counters/wither: "6efaca575e5f"
    wither-counters-are-no-effect: "8f4031763d12"
    wither-damage-still-has-deathtouch: f42b010cbfce
    wither-does-not-poison: "9ac381b3d44b"
    wither-gives-a-planeswalker-no-counters: "0f4e1ced5ec8"
    wither-last-known: "1fa8cbcc347f"
    wither-leaves-counters: "3d4c66e0416b"
    wither-on-a-spell: "926c95e51bae"
    wither-twice-counts-once: abcd5bbfe55f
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
    word-of-command-shows-the-hand-first: "2226b0362a33"
    world-rule-ignores-other-permanents: "a804d9200d13"
    world-rule-in-range/range-1: "2cce6b8bcd71"
    world-rule-in-range/range-2: "8077041bc63a"
    world-rule-unequal-ranges: "622093238d42"
    world-supertype-brings-the-world-rule: ce89f16c5dc1
    worldslayer-destroys-its-bearer: "04c45b93a4a7"
    worship-changes-the-result-not-the-damage: d249598eda91
    wurm-is-cast-only-in-a-search: "02da1b6d203a"
    "wurm-is-not-cast-while-searching-another-library/another library": "8b8eddb61bc3"
    "wurm-is-not-cast-while-searching-another-library/own library": "37659ba69054"
    x-chosen-on-resolution: "63e1283460bd"
    x-counts-only-on-the-stack: "6e440c5fd63d"
    x-defined-by-text-is-counted-on-resolution: "60452bd66668"
    x-in-a-mana-ability: c21c3d3456af
    x-in-a-morph-cost: b1d57e01d03a
    x-is-announced-on-casting: e08ee193f297
    x-is-chosen-and-paid-on-casting: "5989464169f2"
    x-is-zero-when-cast-for-free: d9d1737eeda9
    x-of-another-object: "1892e121b50a"
    x-of-zero-gets-under-a-ban-on-a-mana-value: "8759e613cd07"
    x-of-zero-needs-no-black-mana: "45d760feaa9e"
    yixlid-jailer-scarwood-treefolk: "950e4f94a807"
    you-attack-a-player-is-not-anothers-attack: "5623143fe9fd"
    you-get-no-steps-in-another-players-turn: "97177fb5bbcc"
    you-in-a-static-ability-follows-control: "5ca144562629"
    you-is-not-a-target: ff91cce94ca5
    "young-hero-role-token/toughness four": "2fb5c5b1043e"
    "young-hero-role-token/toughness three": "683f26544686"
    your-commander-is-either: b614457ebdc8
    your-commander-is-found-in-any-zone: be2c70041b5a
    your-next-spell-is-not-an-opponents: "1dbf7d3ddb4f"
    your-team-includes-teammates: fad0b48ab255
    zero-cost-spell-must-be-cast: "9fcb7499be1b"
    zero-damage-is-not-increased/one: "00daa4d42ff0"
    zero-damage-is-not-increased/zero: "44a8465dafd5"
    zero-damage-triggers-nothing/one: "36fab1f7e566"
    zero-damage-triggers-nothing/zero: "94085d7a38e9"
    "zero-life-loses-and-the-opponent-wins/below zero": "67f37521b0cd"
    "zero-life-loses-and-the-opponent-wins/one life": bed027ae9623
    zero-life-loses-and-the-opponent-wins/zero: "148d9433cb9e"
    zero-loyalty-goes-to-owners-graveyard: "00f57182ec24"
    zero-toughness-during-resolution-is-survived: "33a223d7bb1a"
    zero-toughness-ignores-regeneration: "c971caae8440"
    zero-toughness-is-not-destruction/destroyed: abae8aa7d503
    "zero-toughness-is-not-destruction/no toughness": e09375d5cfb6
    "zone-change-trigger-asks-whose-spell-caused-it/opponents spell": "12442225592d"
    "zone-change-trigger-asks-whose-spell-caused-it/own spell": "35ea177de7ba"
    "zone-change-trigger-loses-a-card-that-moved-on/exiled first": "3bcb830df99e"
    "zone-change-trigger-loses-a-card-that-moved-on/still there": "a8652fe30fe0"
    zone-restriction-works-everywhere: c478c9c41c99
