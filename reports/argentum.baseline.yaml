# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` keeps reasons and comments.
format: 1
engine: argentum
bundled: true
verdicts:
  a-team-starts-together:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  ability-on-the-stack-is-not-a-spell:
    2026-04: pass
  ability-outlives-its-sources-owner/controller-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  ability-outlives-its-sources-owner/owner-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  act-of-treason-caster-leaves:
    2026-04:
      verdict: fail
      failure: "step 5: keywords of Runeclaw Bear is none"
      reason: "Argentum takes away Act of Treason's haste when its caster leaves; only the change of control should end."
  action-after-a-skip-waits-for-a-real-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Time Vault."
  activate-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Oona's Prowler."
  active-player-is-whose-turn-it-is:
    2026-04:
      verdict: fail
      failure: "step 5: priority is Alex"
      reason: "After a spell resolves, Argentum gives priority to its controller; the active player should get it."
  after-a-draw-the-same-player-chooses:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  always-in-your-own-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sign in Blood."
  another-opponent-splits-the-piles:
    2026-04:
      verdict: fail
      failure: "step 2: Bianca has left the game, and still is asked a question"
      reason: "Argentum goes on waiting for an opponent who has left to split the piles; the caster should name another."
  ante-stays-in-the-game:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no ante."
  arcane-is-a-type-of-sorceries-and-instants/arcane-instant:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Hisoka's Defiance."
  arcane-is-a-type-of-sorceries-and-instants/arcane-sorcery:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Hisoka's Defiance."
  arcane-is-a-type-of-sorceries-and-instants/plain-sorcery:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Hisoka's Defiance."
  artifact-land-is-played-not-cast/after-the-land-play:
    2026-04: pass
  artifact-land-is-played-not-cast/as-the-land-play:
    2026-04: pass
  as-it-enters-choice:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Voice of All."
  as-it-is-turned-face-up:
    2026-04: pass
  astral-slide-delayed-trigger/bianca-leaves:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Bianca is asked by Astral Slide yes or no"
      reason: "Argentum asks whether to use a targeted \"may\" trigger before it goes on the stack; that should be chosen as it resolves."
  astral-slide-delayed-trigger/bianca-stays:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Bianca is asked by Astral Slide yes or no"
      reason: "Argentum asks whether to use a targeted \"may\" trigger before it goes on the stack; that should be chosen as it resolves."
  attack-a-planeswalker:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  attack-only-an-opponents-planeswalker:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  attack-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  attack-planeswalkers-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  aura-falls-off-out-of-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  aura-falls-off-out-of-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  aura-on-a-departed-players-creature:
    2026-04: pass
  azusa-and-exploration-add-up:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Azusa, Lost but Seeking."
  basic-land-types-make-their-colors:
    2026-04: pass
  basic-land-without-a-land-type:
    2026-04: pass
  battle-card-is-a-permanent-card:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Invasion of Dominaria."
  blocked-triggers-and-range/blocker-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bestial Fury."
  blocked-triggers-and-range/blocker-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bestial Fury."
  blood-moon-entering-land:
    2026-04:
      verdict: fail
      failure: "step 2: tapped of Secluded Steppe is true"
      reason: "Under Blood Moon, Argentum still applies a land's own ability to enter tapped; it should enter as an untapped Mountain."
  blood-moon-leaves-card-types:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Urborg, Tomb of Yawgmoth."
  blood-moon-leaves-granted-abilities:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Squirrel Nest."
  blood-moon-removes-printed-abilities/after-it-resolves:
    2026-04: pass
  blood-moon-removes-printed-abilities/in-response:
    2026-04: pass
  blood-moon-replaces-land-types:
    2026-04: pass
  borrowed-creature-has-nobody-to-return-to:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  borrowed-spell-is-exiled:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  bottomed-cards-go-in-the-chosen-order/murder-above-shock:
    2026-04:
      verdict: fail
      failure: "step 1: the engine does not allow \"Alex picks Fog\""
      reason: "Argentum puts cards on the bottom only after the hand is kept; they should go there with each mulligan."
  bottomed-cards-go-in-the-chosen-order/shock-above-murder:
    2026-04:
      verdict: fail
      failure: "step 1: the engine does not allow \"Alex picks Fog\""
      reason: "Argentum puts cards on the bottom only after the hand is kept; they should go there with each mulligan."
  bribery-gives-lasting-control:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  bribery-player-leaves/controller-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  bribery-player-leaves/owner-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  burn-at-a-player-with-a-planeswalker:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  burn-targets-a-planeswalker:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  card-for-departed-player-stays-put/bianca-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Endless Whispers."
  card-for-departed-player-stays-put/bianca-stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Endless Whispers."
  cast-copy-of-a-card-is-a-spell:
    2026-04: pass
  caster-controls-anothers-card:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  caster-controls-the-spell:
    2026-04: pass
  change-to-a-spell-keeps-its-duration:
    2026-04: pass
  changed-ability-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  changed-spell-makes-other-tokens:
    2026-04: pass
  choose-a-player-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card True-Name Nemesis."
  chooser-is-found-to-the-left:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  choosers-go-in-turn-order:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  chosen-permanent-combat-or-ability/ability:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  chosen-permanent-combat-or-ability/combat:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  chosen-source-is-a-spell:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  chosen-source-was-sacrificed:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  chosen-spell-becomes-a-permanent:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  clone-chooses-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  coat-of-arms-counts-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Coat of Arms."
  colour-change-survives-resolution:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Purelace."
  competing-graveyard-replacements/exile:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex applies Rest in Peace first\""
      reason: "Argentum offers no choice between Rest in Peace and Progenitus; the affected card's controller should choose."
  competing-graveyard-replacements/shuffle:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Alex applies Progenitus first\""
      reason: "Argentum offers no choice between Rest in Peace and Progenitus; the affected card's controller should choose."
  constructed-deck-allows-four-of-a-name:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  constructed-deck-has-no-maximum:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  constructed-deck-needs-sixty-cards:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  control-changing-replacement-goes-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Essence of the Wild."
  control-covers-the-whole-turn:
    2026-04: pass
  control-gained-mid-turn-waits:
    2026-04: pass
  control-returns-to-the-default-controller:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  control-yourself-only-legal-target:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Leyline of Sanctity."
  control-yourself-target-changed:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Redirect."
  control-yourself-to-break-free:
    2026-04: pass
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
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  controller-decides-on-the-pact/not-paid:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sorin Markov."
  controller-decides-on-the-pact/paid:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sorin Markov."
  controller-keeps-his-own-decisions:
    2026-04: pass
  controller-orders-the-library:
    2026-04: pass
  controller-pays-for-spellskite/life:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Spellskite."
  controller-pays-for-spellskite/mana:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Spellskite."
  controller-picks-cryptic-command-modes:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cryptic Command."
  controller-picks-gifts-ungiven-cards:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Gifts Ungiven."
  controller-runs-combat:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sorin Markov."
  controller-sees-collected-company:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Collected Company."
  controller-sees-hand-and-face-down:
    2026-04:
      verdict: unsupported
      reason: "The engine does not report visible_to of Exalted Angel."
  controller-sees-library-on-search:
    2026-04:
      verdict: unsupported
      reason: "The engine does not report enough to tell the number of objects in the library (each is owned by Bianca and can be seen by Alex and Bianca)."
  controller-sees-manifested-card:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Soul Summons."
  controller-sees-ponder:
    2026-04:
      verdict: unsupported
      reason: "The engine does not report visible_to of top Island, visible_to of Swamp, visible_to of Forest and visible_to of Mountain."
  copied-void-maw-has-its-own-link/exiled-by-the-copy:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Void Maw."
  copied-void-maw-has-its-own-link/exiled-by-the-original:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Void Maw."
  copy-of-a-spell-is-a-spell:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Twincast."
  copy-replacement-order:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Essence of the Wild."
  creature-and-creature-card-differ:
    2026-04: pass
  cuombajj-witches-both-ranges:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  cuombajj-witches-creatures-in-both-ranges:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  curse-falls-off-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Curse of Death's Hold."
  damage-lowers-life:
    2026-04: pass
  damage-removes-loyalty-for-good:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  damage-takes-life-below-zero:
    2026-04: pass
  damaged-player-orders-the-effects/double-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  damaged-player-orders-the-effects/prevent-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  decks-are-shuffled-into-libraries:
    2026-04: pass
  departed-player-gains-no-control/bianca-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Drooling Ogre."
  departed-player-gains-no-control/bianca-stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Drooling Ogre."
  departed-player-gets-no-token:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Genesis Chamber."
  departed-player-pays-nothing:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Rhystic Study."
  departed-player-takes-no-turn:
    2026-04:
      verdict: fail
      failure: "step 5: whose turn it is is Alex"
      reason: "When a player with an extra turn to come leaves, Argentum gives the next turn to the active player again; it should go to the next player."
  detain-lasts-until-the-missing-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Azorius Arrester."
  discard-cost-from-controlled-hand:
    2026-04: pass
  doubling-season-doubles-starting-loyalty:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  draw-reaches-only-its-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Divine Intervention."
  draw-replaced-with-an-empty-library:
    2026-04: pass
  dual-land-has-both-mana-abilities/forest:
    2026-04: pass
  dual-land-has-both-mana-abilities/plains:
    2026-04: pass
  each-planeswalker-has-its-own-activation:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  each-player-controls-what-they-put-in:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  each-player-means-each-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  each-replaced-draw-finishes-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Forbidden Crypt."
  effect-sets-the-entering-status:
    2026-04: pass
  effects-on-different-players-both-work:
    2026-04: pass
  eight-mulligans-in-multiplayer:
    2026-04: pass
  emperor-always-has-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no emperor variant."
  empty-hand-must-be-kept:
    2026-04: pass
  empty-library-is-not-on-the-list:
    2026-04: pass
  emrakul-waits-out-skipped-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Magosi, the Waterveil."
  entering-counts-changes-on-the-stack/bear:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bramblewood Paragon."
  entering-counts-changes-on-the-stack/warrior:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bramblewood Paragon."
  entering-counts-earlier-replacements:
    2026-04: pass
  entering-counts-its-own-static-abilities:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Essence of the Wild."
  entering-permanent-ignores-existing-continuous-effects:
    2026-04:
      verdict: fail
      failure: "step 1: the case has no answer when Alex is asked by Godless Shrine yes or no"
      reason: "Argentum offers Godless Shrine's payment though an effect takes that ability away; it should not apply as the land enters."
  enters-as-a-copy:
    2026-04: pass
  enters-tapped:
    2026-04: pass
  enters-trigger-judges-range-afterwards:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  enters-with-counters:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Phantom Centaur."
  equip-needs-a-main-phase-and-no-sorcery:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Vedalken Orrery."
  equip-needs-own-turn-and-an-empty-stack:
    2026-04: pass
  equipment-comes-off-out-of-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  equipment-comes-off-out-of-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  ethereal-haze-source-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  every-other-team-is-an-opponent:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Rhystic Study."
  everyone-else-is-nonactive:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Vedalken Orrery."
  exile-does-not-wait-for-state-based-actions:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  exiled-when-the-last-control-effect-ends:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  exploration-allows-two-lands:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Exploration."
  exploration-lost-after-one-land/exploration-destroyed:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Exploration."
  exploration-lost-after-one-land/exploration-kept:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Exploration."
  exploration-replayed-after-two-lands:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Exploration."
  extra-turn-is-the-next-turn:
    2026-04: pass
  extractor-demon-leaves-trigger:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Extractor Demon."
  extractor-demon-three-seats-away/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Extractor Demon."
  extractor-demon-three-seats-away/unlimited:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Extractor Demon."
  fact-or-fiction-emperor:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  first-mulligan-is-free:
    2026-04: pass
  five-permanent-types-stay:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Exploration."
  flash-has-no-effect-on-a-land:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  fog-needs-both-in-range/blocked:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  fog-needs-both-in-range/both-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  fog-needs-both-in-range/unblocked:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  fog-prevents-only-what-it-names:
    2026-04: pass
  fortification-comes-off-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Darksteel Garrison."
  four-copies-across-deck-and-sideboard:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  furnace-arrives-in-response:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  furnace-destroyed-in-response/destroyed:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  furnace-destroyed-in-response/left-alone:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  furnace-of-rath-stops-at-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  furnace-waits-for-damage:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  gaining-life:
    2026-04: pass
  game-goes-on-without-a-player:
    2026-04: pass
  game-waits-for-departed-players-decision:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Smothering Tithe."
  gate-is-not-a-basic-land-type:
    2026-04: pass
  genesis-chamber-tokens:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Genesis Chamber."
  goblin-matron-finds-tarfire:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Goblin Matron."
  hands-are-drawn-after-the-choice:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  haze-covers-a-later-creature:
    2026-04: pass
  impossible-rider-is-ignored:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Phantom Centaur."
  infect-damage-gives-poison:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Glistener Elf."
  infiltration-lens-blocker-out-of-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bestial Fury."
  infiltration-lens-blocker-out-of-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bestial Fury."
  instants-and-sorceries-are-not-permanents:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bitterblossom."
  instead-does-not-use-the-stack:
    2026-04: pass
  keeping-a-hand-is-final:
    2026-04: pass
  kindred-enchantment-acts-as-an-enchantment:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bitterblossom."
  kindred-instant-acts-as-an-instant:
    2026-04: pass
  kindred-subtype-is-a-creature-type:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bitterblossom."
  kindred-with-two-subtypes:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bound in Silence."
  lacerator-sees-only-its-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Vampire Lacerator."
  lacerator-sees-only-its-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Vampire Lacerator."
  lacerator-trigger-stays-hers:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Vampire Lacerator."
  land-cannot-be-played-during-resolution/hidden-land-first:
    2026-04:
      verdict: fail
      failure: "step 7: zone of Island is exile"
      reason: "Argentum leaves Mosswort Bridge's hidden land in exile; it should be playable as the ability resolves."
  land-cannot-be-played-during-resolution/land-from-hand-first:
    2026-04: pass
  land-creature-is-played-not-cast:
    2026-04: pass
  land-from-graveyard-needs-crucible:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Crucible of Worlds."
  land-from-graveyard-uses-the-land-play:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Crucible of Worlds."
  land-needs-an-empty-stack:
    2026-04: pass
  land-not-on-another-players-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  land-only-in-a-main-phase/end-step:
    2026-04: pass
  land-only-in-a-main-phase/first-main-phase:
    2026-04: pass
  land-only-in-a-main-phase/second-main-phase:
    2026-04: pass
  land-play-is-not-a-spell:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Rhystic Study."
  land-play-uses-no-stack:
    2026-04: pass
  land-put-onto-battlefield-ignores-the-limits/after-the-land-play:
    2026-04: pass
  land-put-onto-battlefield-ignores-the-limits/on-biancas-turn:
    2026-04: pass
  land-put-onto-battlefield-leaves-the-land-play:
    2026-04: pass
  land-put-onto-battlefield-was-not-played:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Horn of Greed."
  land-with-flash-in-own-upkeep/dryad-arbor:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  land-with-flash-in-own-upkeep/forest:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  land-with-two-land-types:
    2026-04: pass
  last-known-hand-size:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Nyxathid."
  last-known-hand-size-on-resolution/bianca-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Prying Lens."
  last-known-hand-size-on-resolution/bianca-stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Prying Lens."
  last-mulligan-leaves-a-full-hand:
    2026-04: pass
  last-to-resolve-controls:
    2026-04: pass
  leaving-the-game-leaves-the-battlefield:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Extractor Demon."
  leaving-with-a-copy-on-the-stack/caster-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Twincast."
  leaving-with-a-copy-on-the-stack/copier-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Twincast."
  leaving-with-a-spell-and-an-ability:
    2026-04: pass
  lethal-damage-uses-no-stack:
    2026-04: pass
  library-of-lat-nam-from-out-of-range/draw:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Library of Lat-Nam."
  library-of-lat-nam-from-out-of-range/search:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Library of Lat-Nam."
  lichs-mirror-stops-a-win-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Felidar Sovereign."
  life-not-refunded-when-cast-is-undone:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Deep Analysis."
  life-payment-capped-before-mana-abilities:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bond of Agony."
  life-to-draw-to-return-crypt-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Forbidden Crypt."
  life-to-draw-to-return-lich-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Forbidden Crypt."
  limited-deck-allows-every-copy-opened:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  limited-deck-comes-from-own-pool:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  limited-deck-has-no-maximum:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  limited-deck-needs-forty-cards:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  limited-deck-with-added-basic-lands:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  limited-sideboard-is-the-rest-of-the-pool:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  loop-draws-its-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Oblivion Ring."
  loop-of-two-players-draws-both-ranges:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Oblivion Ring."
  loser-chooses-who-starts/plays-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  loser-chooses-who-starts/plays-second:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  losing-life:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sign in Blood."
  losing-on-life-is-leaving:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  loyalty-ability-has-sorcery-timing:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-changes-as-a-cost/minus:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-changes-as-a-cost/plus:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-cost-bypasses-counter-replacements/both:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-cost-bypasses-counter-replacements/doubling-season:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-cost-bypasses-counter-replacements/pir:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-is-printed-off-the-battlefield:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  loyalty-limit-reset-by-transforming:
    2026-04: pass
  manifested-sorcery-stays-in-exile:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  mind-control-player-leaves/alex-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  mind-control-player-leaves/bianca-leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  mind-control-stolen-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  mindslaver-decides-for-the-player:
    2026-04: pass
  mindslaver-player-leaves-first:
    2026-04:
      verdict: fail
      failure: "step 4: Alex has left the game, and still decides for Bianca"
      reason: "In Argentum a player who has left still takes control of a turn through Mindslaver; the effect should do nothing."
  mindslaver-player-leaves-mid-turn:
    2026-04:
      verdict: fail
      failure: "step 5: Alex has left the game, and still decides for Bianca"
      reason: "In Argentum a player who leaves goes on controlling a turn through Mindslaver; that control should end at once."
  mindslaver-waits-out-skipped-turn:
    2026-04: pass
  minus-ability-needs-the-counters:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  mode-chosen-from-out-of-range/draw:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Rival's Bargain."
  mode-chosen-from-out-of-range/pump:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Rival's Bargain."
  modified-event-triggers:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Pariah."
  mountain-type-line:
    2026-04: pass
  mulligan-bottoming-put-off-until-everyone-keeps:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Serum Powder."
  mulligan-shuffles-the-hand-back:
    2026-04: pass
  mulligans-wait-for-every-declaration:
    2026-04:
      verdict: fail
      failure: "step 1: Alex's shuffled is true"
      reason: "Argentum carries out a mulligan as soon as it is declared; it should wait until every player has declared."
  multiplayer-game-stays-multiplayer:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's hand is 7 (Alex's 1st Forest, Alex's 2nd Forest, Alex's 3rd Forest, Alex's 4th Forest, Alex's 5th Forest, Alex's 6th Forest and Alex's 7th Forest)"
      reason: "Argentum skips the starting player's first draw once a third player has conceded; a game that began as multiplayer should not skip it."
  multiplayer-is-settled-at-the-start:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's hand is 7 (7 a Plains of Alex's)"
      reason: "Argentum skips the starting player's first draw once a third player has conceded; a game that began as multiplayer should not skip it."
  next-player-chooses-who-starts:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  next-player-gets-the-active-players-priority:
    2026-04:
      verdict: fail
      failure: "step 5: priority is Carissa"
      reason: "After the active player has left, Argentum gives priority to the resolved spell's controller; the next player in turn order should get it."
  next-untap-step-waits-for-a-real-one:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Frost Breath."
  next-upkeep-waits-for-a-real-one:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Eon Hub."
  no-choice-between-two-prevention-effects/own-ability-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Phantom Centaur."
  no-choice-between-two-prevention-effects/protection-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Phantom Centaur."
  no-combat-damage-to-a-departed-player/bianca-leaves:
    2026-04:
      verdict: fail
      failure: "step 4: Alex's life is 22"
      reason: "Argentum's lifelink gains life from an attack on a player who has left; no damage should be assigned."
  no-combat-damage-to-a-departed-player/bianca-stays:
    2026-04: pass
  no-convoke-with-controlled-creatures:
    2026-04: pass
  no-mana-from-the-controller:
    2026-04: pass
  no-opponent-in-range-no-attack:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  no-starting-loyalty-unless-cast:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  nobody-inherits-the-turn:
    2026-04: pass
  oblivion-ring-leaves-with-its-owner:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Oblivion Ring."
  older-opposition-agent-still-works:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  one-draw-of-two-is-replaced:
    2026-04: pass
  one-jace-each:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  one-land-a-turn:
    2026-04: pass
  one-loyalty-ability-a-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  one-mulligan:
    2026-04: pass
  only-a-land-card-is-played-as-a-land:
    2026-04: pass
  only-basic-lands-escape-the-limit:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  only-planeswalkers-have-loyalty:
    2026-04: pass
  opening-hand-is-seven-cards:
    2026-04: pass
  opponent-is-the-other-player:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  opposition-agent-find-nothing/library-is-shuffled:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-find-nothing/nothing-moves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-how-many:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-orders-replacements/carissas:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-orders-replacements/his-own:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-panglacial-wurm:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-sees-hand-and-library/finds-a-land:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agent-sees-hand-and-library/finds-nothing:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Opposition Agent."
  opposition-agents-field-of-ruin/bolas-plays-neither:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  opposition-agents-field-of-ruin/liliana-plays-the-forest:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  opposition-agents-field-of-ruin/liliana-plays-the-mountain:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  opposition-agents-what-liliana-finds/a-land:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  opposition-agents-what-liliana-finds/nothing:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  opposition-agents-who-decides-for-liliana:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Field of Ruin."
  orb-of-dreams-enters-untapped:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Orb of Dreams."
  orb-of-dreams-stops-at-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Orb of Dreams."
  others-enter-tapped:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Orb of Dreams."
  outer-event-is-replaced-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Voice of All."
  owned-cards-leave-from-every-zone:
    2026-04: pass
  owner-chooses-for-a-card-in-hand/exile:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Bianca applies Rest in Peace first\""
      reason: "Argentum offers no choice between Rest in Peace and Progenitus; the card's owner should choose."
  owner-chooses-for-a-card-in-hand/shuffle:
    2026-04:
      verdict: fail
      failure: "step 2: the engine never asked the question for \"Bianca applies Progenitus first\""
      reason: "Argentum offers no choice between Rest in Peace and Progenitus; the card's owner should choose."
  pariah-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Pariah."
  paying-all-of-ones-life:
    2026-04:
      verdict: fail
      failure: "step 2: Alex's status is playing"
      reason: "Argentum gives priority to a player who has paid their last life; they should lose before anyone gets it."
  paying-life-for-an-effect:
    2026-04: pass
  paying-life-needs-enough:
    2026-04: pass
  paying-zero-life-below-zero:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bond of Agony."
  paying-zero-life-below-zero-breaks-the-game:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Fire Covenant."
  permanent-card-excludes-instants-and-sorceries:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bitterblossom."
  permanent-card-has-a-permanent-type/artifact:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  permanent-card-has-a-permanent-type/creature:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  permanent-card-has-a-permanent-type/enchantment:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  permanent-card-has-a-permanent-type/land:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  permanent-card-has-a-permanent-type/planeswalker:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  permanent-enters-face-up:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  permanent-enters-unflipped:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  permanent-enters-untapped:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  permanent-has-its-cards-types:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  permanent-only-on-the-battlefield:
    2026-04: pass
  permanent-with-no-types:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Crucible of Worlds."
  phasing-out:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Reality Ripple."
  planar-controller-leaves/alone:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Krosa."
  planar-controller-leaves/with-the-next-player:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Krosa."
  planeswalker-enters-with-its-loyalty/cast:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-enters-with-its-loyalty/returned:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-gained-ability/gained-ability-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-gained-ability/loyalty-ability-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-is-cast-from-hand:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-needs-an-empty-stack:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-only-in-own-main-phase:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  planeswalker-resolves-for-its-controller/left-alone:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Aethersnatch."
  planeswalker-resolves-for-its-controller/stolen:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Aethersnatch."
  planeswalker-with-two-types:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card The Royal Scions."
  planeswalkers-of-different-types:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  pregame-window-guessed-from-zone-contents/keeps-the-second-hand:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Leyline of Sanctity."
  pregame-window-guessed-from-zone-contents/redraws-again:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Leyline of Sanctity."
  prevent-by-recipient-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  prevent-by-source-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Standing Truce."
  prevented-damage-is-never-dealt:
    2026-04: pass
  prevented-damage-triggers-nothing/all-prevented:
    2026-04: pass
  prevented-damage-triggers-nothing/partly-prevented:
    2026-04: pass
  prevention-lost-when-spell-becomes-permanent:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Hallow."
  priority-passes-on-leaving:
    2026-04: pass
  putting-a-land-uses-up-the-land-play:
    2026-04: pass
  pyroclasm-range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  pyroclasm-unequal-ranges/longer-range-casts:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  pyroclasm-unequal-ranges/shorter-range-casts:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-counts-seats-both-ways/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-counts-seats-both-ways/range-2:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-goes-by-controller:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-is-an-option/limited:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-is-an-option/unlimited:
    2026-04: pass
  range-one/himself:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-one/left:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-one/right:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-takes-in-what-players-control:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-two:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  range-updates-next-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  redirect-out-of-range/to-alex:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirect-out-of-range/to-carissa:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirected-damage-is-the-same-damage/fog:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Pariah."
  redirected-damage-is-the-same-damage/lifelink:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Pariah."
  redirection-from-a-player-who-left/leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirection-from-a-player-who-left/stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirection-to-a-creature-that-left/leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  redirection-to-a-creature-that-left/leaves-and-returns:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  redirection-to-a-creature-that-left/stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cloudshift."
  redirection-to-a-former-creature/no-longer-a-creature:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Nomads en-Kor."
  redirection-to-a-former-creature/still-a-creature:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Nomads en-Kor."
  redirection-to-a-planeswalker/leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirection-to-a-planeswalker/stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirection-to-a-player-who-left/leaves:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
  redirection-to-a-player-who-left/stays:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Captain's Maneuver."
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
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Thought Reflection."
  replacement-skips-its-own-draws:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Thought Reflection."
  resolved-effect-outlives-its-caster:
    2026-04:
      verdict: fail
      failure: "step 4: power of Runeclaw Bear is 2; toughness of Runeclaw Bear is 2"
      reason: "Argentum ends Giant Growth's effect when its caster leaves; it should last until end of turn."
  restart-ignores-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Karn Liberated."
  reverse-damage-gains-what-it-prevents:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Reverse Damage."
  rider-counts-what-was-prevented:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Test of Faith."
  rider-follows-at-once:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Test of Faith."
  ring-of-maruf-under-control/controlled-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Ring of Ma'rûf."
  ring-of-maruf-under-control/her-own-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Ring of Ma'rûf."
  sacrifice-cost-from-controlled-player:
    2026-04: pass
  same-life-counted-for-two-costs:
    2026-04: pass
  second-jace-beleren:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  second-mulligan-bottoms-one:
    2026-04: pass
  self-replacement-before-doubling:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Furnace of Rath."
  self-replacement-before-exile:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Remand."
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
      verdict: unsupported
      reason: "Argentum lacks the card Chaoslace."
  shield-spares-no-bystander:
    2026-04: pass
  shield-that-prevents-nothing-remains/circle-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  shield-that-prevents-nothing-remains/fog-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  shielded-creature-moves-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  shielded-creatures-controller-picks-the-damage:
    2026-04:
      verdict: fail
      failure: "step 5: the engine never asked the question for \"Alex assigns 3 to Exalted Angel and 1 to Serra Angel\""
      reason: "Argentum does not ask which simultaneous damage a shield prevents; the shielded creature's controller should choose."
  shielded-player-picks-the-damage/child-of-night:
    2026-04: pass
  shielded-player-picks-the-damage/hill-giant:
    2026-04: pass
  short-sideboard:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  shuffle-and-starting-player:
    2026-04:
      verdict: unsupported
      reason: "Argentum's rules engine knows nothing of an earlier game."
  sideboard-does-not-fill-the-deck:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  sideboard-hidden-from-controller:
    2026-04:
      verdict: unsupported
      reason: "The engine does not report enough to tell the number of objects in the sideboard (each can be seen by Bianca)."
  sideboard-is-outside-the-game:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Ring of Ma'rûf."
  sideboard-of-fifteen-or-none:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  sideboard-stays-out-of-the-deck:
    2026-04: pass
  skip-a-draw:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Obstinate Familiar."
  skip-a-phase-only-before-it-starts/before-combat:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Moment of Silence."
  skip-a-phase-only-before-it-starts/during-combat:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Moment of Silence."
  skip-a-turn:
    2026-04: pass
  skip-a-turn-then-untap/declines:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Time Vault."
  skip-a-turn-then-untap/skips:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Time Vault."
  skip-applied-to-wrong-extra-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Savor the Moment."
  skip-waits-for-the-next-step:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Fatigue."
  skipped-step-loses-its-triggers:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Eon Hub."
  skipped-upkeep-never-begins:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Eon Hub."
  sorcery-acts-before-it-leaves-the-stack:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Rite of Flame."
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
      reason: "Argentum lacks the card Hisoka's Defiance."
  sorin-then-mindslaver:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sorin Markov."
  soul-warden-sees-only-its-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  source-after-combat-damage-is-assigned:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  source-in-the-command-zone/goblin:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Krosa."
  source-in-the-command-zone/plane:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Krosa."
  source-named-by-a-delayed-trigger:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  source-named-by-a-waiting-shield:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Circle of Protection: Red."
  spell-from-the-start-of-casting:
    2026-04: pass
  spell-has-its-cards-types:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  spell-is-as-far-as-its-controller:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  spell-until-it-is-countered:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Remand."
  spell-until-it-resolves/on-the-stack:
    2026-04: pass
  spell-until-it-resolves/resolved:
    2026-04: pass
  spirit-card-is-a-spirit-spell:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Hisoka's Defiance."
  spreading-seas-leaves-supertypes:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Spreading Seas."
  starting-life-is-twenty:
    2026-04: pass
  starting-player-declares-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Serum Powder."
  starting-player-draws/free-for-all:
    2026-04: pass
  starting-player-draws/team-vs-team:
    2026-04: pass
  state-based-actions-have-no-controller:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sacred Ground."
  state-based-actions-in-any-step:
    2026-04: pass
  state-trigger-uses-the-stack/no-response:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Emperor Crocodile."
  state-trigger-uses-the-stack/saved:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Emperor Crocodile."
  static-ability-stops-at-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Gravity Sphere."
  static-effect-reaches-a-new-neighbour:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Coat of Arms."
  static-prevention-applies-to-each-creature:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Wojek Apothecary."
  static-prevention-applies-to-each-source:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Urza's Armor."
  static-prevention-covers-permanents-and-spells:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Vedalken Orrery."
  static-replacement-checks-the-source/made-white:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Purelace."
  static-replacement-checks-the-source/red:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Purelace."
  static-replacement-covers-a-source-that-left:
    2026-04:
      verdict: fail
      failure: "step 3: Bianca's life is 19"
      reason: "Argentum's Gratuitous Violence misses the damage of a creature that was sacrificed to deal it; that damage should be doubled."
  stolen-creature-not-returned-when-thief-leaves:
    2026-04: pass
  stolen-sorcery-goes-to-its-owners-graveyard:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Aethersnatch."
  stolen-spell-default-controller:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Aethersnatch."
  stolen-spell-goes-back:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Aethersnatch."
  stolen-spell-has-its-caster-as-default:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Aethersnatch."
  storm-counts-a-departed-players-spell:
    2026-04: pass
  storm-counts-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  tapped-creature-regenerates:
    2026-04: pass
  tarfire-card-types:
    2026-04: pass
  target-moves-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Cryptic Command."
  targets-must-be-in-range/ability:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  targets-must-be-in-range/spell:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  teammate-does-not-split-the-piles:
    2026-04:
      verdict: fail
      failure: "step 2: Dana has left the game, and still is asked a question"
      reason: "Argentum goes on waiting for an opponent who has left to split the piles; the caster should name another."
  teammate-is-not-an-opponent/carissa:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  teammate-is-not-an-opponent/dana:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bribery."
  teferi-holds-instants-to-sorcery-timing:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Teferi, Mage of Zhalfir."
  text-change-survives-resolution:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sleight of Mind."
  three-players-make-a-multiplayer-game:
    2026-04: pass
  time-lord-is-one-subtype:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Bitterblossom."
  token-creature-type-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  token-has-the-types-it-was-given:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  token-is-a-permanent:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Garruk Wildspeaker."
  token-rules-text-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sleight of Mind."
  trigger-fires-on-event-partly-out-of-range/attacker-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Calculating Lich."
  trigger-fires-on-event-partly-out-of-range/attacker-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Calculating Lich."
  trigger-goes-by-its-controllers-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  trigger-targets-must-be-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Oblivion Ring."
  true-name-nemesis-under-control/own-removal:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card True-Name Nemesis."
  true-name-nemesis-under-control/still-unblockable:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card True-Name Nemesis."
  turn-goes-on-without-its-player/end-step:
    2026-04: pass
  turn-goes-on-without-its-player/next-turn:
    2026-04: pass
  two-control-effects-player-leaves/newer-leaves-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  two-control-effects-player-leaves/older-leaves-first:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Mind Control."
  two-damage-doublers:
    2026-04: pass
  two-different-jaces:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
  two-headed-giant-control-team:
    2026-04:
      verdict: fail
      failure: "step 3: who decides for Carissa is Carissa"
      reason: "In Argentum, controlling a Two-Headed Giant player leaves their teammate free; the whole team should be controlled."
  two-headed-giant-controller-sees-both-hands:
    2026-04:
      verdict: fail
      failure: "step 3: Dana's decided_by is Dana; visible_to of Shock is Carissa and Dana"
      reason: "In Argentum, controlling a Two-Headed Giant player leaves their teammate free and their hand hidden; the whole team should be controlled."
  two-headed-giant-shares-a-skip/step:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Fatigue."
  two-headed-giant-shares-a-skip/turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Fatigue."
  two-headed-giant-shares-an-extra-turn:
    2026-04: pass
  two-headed-giant-shares-one-sideboard:
    2026-04:
      verdict: unsupported
      reason: "Argentum checks decks in its server, and not in its rules engine."
  two-headed-giant-skips-once-for-both:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Brine Elemental."
  two-headed-giant-skips-the-first-draw:
    2026-04: pass
  two-headed-giant-starts-at-thirty:
    2026-04: pass
  two-mulligans:
    2026-04:
      verdict: fail
      failure: "step 1: Alex's hand is 7 (Swamp, Island, Shock, Mountain, Murder, Fog and Forest)"
      reason: "Argentum puts cards on the bottom only after the hand is kept; they should go there with each mulligan."
  two-player-game-has-no-free-mulligan:
    2026-04: pass
  two-player-game-skips-the-first-draw:
    2026-04: pass
  two-players-are-not-multiplayer:
    2026-04: pass
  two-skips-skip-two:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Fatigue."
  unequal-ranges:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  until-next-turn-effect-of-departed-player:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Azorius Arrester."
  until-next-upkeep-of-a-departed-player:
    2026-04:
      verdict: fail
      failure: "step 5: keywords of Runeclaw Bear is none"
      reason: "Argentum ends an effect that lasts until a player's next upkeep as soon as they leave; it should last until that turn would have begun."
  urborg-adds-a-land-type:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Urborg, Tomb of Yawgmoth."
  voice-of-all-token-copy:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Voice of All."
  void-maw-link-ignores-its-other-abilities:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Grave Appetite."
  void-maw-link-needs-its-own-replacement/rest-in-peace:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Void Maw."
  void-maw-link-needs-its-own-replacement/void-maw:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Void Maw."
  void-maw-uses-only-its-own-exiles:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Swords to Plowshares."
  wasteland-hits-only-nonbasic-lands:
    2026-04: pass
  win-effect-ends-whole-game-despite-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Felidar Sovereign."
  winning-ends-the-game:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Felidar Sovereign."
  winning-spares-teammates:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Felidar Sovereign."
  winning-takes-out-opponents-in-range:
    2026-04:
      verdict: unsupported
      reason: "Argentum has no range of influence."
  wojek-apothecary-colour-change:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Lifelace."
  wojek-apothecary-late-arrival:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Wojek Apothecary."
  wojek-apothecary-one-shield-each:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Wojek Apothecary."
  word-of-command-duration:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  word-of-command-land-after-the-land-play:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  word-of-command-land-off-turn:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  word-of-command-land-uses-the-land-play:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  word-of-command-limits-not-enforced/declining:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  word-of-command-limits-not-enforced/tapping-both-lands:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  word-of-command-restricts-mana:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Word of Command."
  world-rule-in-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Gravity Sphere."
  world-rule-in-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Gravity Sphere."
  world-rule-unequal-ranges:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Gravity Sphere."
  yixlid-jailer-scarwood-treefolk:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Yixlid Jailer."
  zero-damage-is-not-increased/one:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sulfuric Vapors."
  zero-damage-is-not-increased/zero:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Sulfuric Vapors."
  zero-damage-triggers-nothing/one:
    2026-04: pass
  zero-damage-triggers-nothing/zero:
    2026-04: pass
  zero-loyalty-goes-to-owners-graveyard:
    2026-04:
      verdict: unsupported
      reason: "Argentum lacks the card Jace Beleren."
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
    battle-card-is-a-permanent-card: "619fdefcb5d2"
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
