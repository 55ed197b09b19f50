# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` rewrites this file:
# it keeps each `reason`, but no comments.
format: 1
bundled: true
verdicts:
  a-team-starts-together:
    2026-04:
      verdict: unsupported
      reason: "phase has no matches of several games for more than two players"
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
      verdict: unsupported
      reason: "phase's parser does not understand Time Vault"
  activate-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  active-player-is-whose-turn-it-is:
    2026-04: pass
  after-a-draw-the-same-player-chooses:
    2026-04: pass
  always-in-your-own-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  another-opponent-splits-the-piles:
    2026-04:
      verdict: fail
      reason: "phase abandons Fact or Fiction when the opponent splitting it leaves; its caster should name another opponent (800.4g)."
  ante-stays-in-the-game:
    2026-04:
      verdict: unsupported
      reason: "phase has no ante zone"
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
    2026-04:
      verdict: fail
      reason: "phase puts a departed player's delayed trigger on the stack; it should never get there (800.4d)."
  astral-slide-delayed-trigger/bianca-stays:
    2026-04: pass
  attack-a-planeswalker:
    2026-04: pass
  attack-only-an-opponents-planeswalker:
    2026-04: pass
  attack-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  attack-planeswalkers-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  aura-falls-off-out-of-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  aura-falls-off-out-of-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  aura-on-a-departed-players-creature:
    2026-04:
      verdict: fail
      reason: "phase gives priority after a concession with Pacifism attached to nothing; state-based actions should first put it in the graveyard (704.3, 704.5m)."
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
      reason: "phase has no limited range of influence"
  blocked-triggers-and-range/blocker-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  blood-moon-entering-land:
    2026-04:
      verdict: fail
      reason: "phase has Secluded Steppe enter tapped under Blood Moon; it would have no such ability on the battlefield, so it should enter untapped (614.12)."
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
      reason: "phase leaves a creature on the battlefield when the last control effect ends and its default controller has left; it should be exiled at once (800.4c)."
  borrowed-spell-is-exiled:
    2026-04: pass
  bottomed-cards-go-in-the-chosen-order/murder-above-shock:
    2026-04:
      verdict: fail
      reason: "phase puts cards on the bottom only once a hand is kept; that should be part of each mulligan, before the next decision (103.5)."
  bottomed-cards-go-in-the-chosen-order/shock-above-murder:
    2026-04:
      verdict: fail
      reason: "phase puts cards on the bottom only once a hand is kept; that should be part of each mulligan, before the next decision (103.5)."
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
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Endless Whispers"
  card-for-departed-player-stays-put/bianca-stays:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Endless Whispers"
  cast-copy-of-a-card-is-a-spell:
    2026-04: pass
  caster-controls-anothers-card:
    2026-04: pass
  caster-controls-the-spell:
    2026-04: pass
  change-to-a-spell-keeps-its-duration:
    2026-04:
      verdict: fail
      reason: "phase lets Blind Seer target a spell but does not change its colour; the spell should be red while it is on the stack."
  changed-ability-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Artificial Evolution"
  changed-spell-makes-other-tokens:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Artificial Evolution"
  choose-a-player-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  chooser-is-found-to-the-left:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  choosers-go-in-turn-order:
    2026-04:
      verdict: fail
      reason: "phase asks Alex to order replacement effects before Carissa; the order should start from the active player, Bianca (616.1)."
  chosen-permanent-combat-or-ability/ability:
    2026-04: pass
  chosen-permanent-combat-or-ability/combat:
    2026-04: pass
  chosen-source-is-a-spell:
    2026-04: pass
  chosen-source-was-sacrificed:
    2026-04:
      verdict: fail
      reason: "phase does not offer a sacrificed Mogg Fanatic as a source; it may be chosen while its ability is on the stack (609.7a)."
  chosen-spell-becomes-a-permanent:
    2026-04: pass
  clone-chooses-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  coat-of-arms-counts-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  colour-change-survives-resolution:
    2026-04: pass
  competing-graveyard-replacements/exile:
    2026-04: pass
  competing-graveyard-replacements/shuffle:
    2026-04: pass
  constructed-deck-allows-four-of-a-name:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  constructed-deck-has-no-maximum:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  constructed-deck-needs-sixty-cards:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  control-changing-replacement-goes-first:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Essence of the Wild"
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
    2026-04: pass
  controller-decides-on-the-pact/not-paid:
    2026-04:
      verdict: fail
      reason: "phase taps lands for Summoner's Pact without asking; nobody has to activate mana abilities (118.3c), so the player's controller should decide (723.5)."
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
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  controller-sees-hand-and-face-down:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  controller-sees-library-on-search:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  controller-sees-manifested-card:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  controller-sees-ponder:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  copied-void-maw-has-its-own-link/exiled-by-the-copy:
    2026-04:
      verdict: unsupported
      reason: "phase can't play Void Maw: it says \"Effect-as-cost not yet resolvable\""
  copied-void-maw-has-its-own-link/exiled-by-the-original:
    2026-04:
      verdict: unsupported
      reason: "phase can't play Void Maw: it says \"Effect-as-cost not yet resolvable\""
  copy-of-a-spell-is-a-spell:
    2026-04: pass
  copy-replacement-order:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Essence of the Wild"
  creature-and-creature-card-differ:
    2026-04: pass
  cuombajj-witches-both-ranges:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  cuombajj-witches-creatures-in-both-ranges:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  curse-falls-off-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
    2026-04:
      verdict: fail
      reason: "phase gives Drooling Ogre to a player who has left; it should stay with its controller (800.4b)."
  departed-player-gains-no-control/bianca-stays:
    2026-04: pass
  departed-player-gets-no-token:
    2026-04:
      verdict: fail
      reason: "phase creates a Myr for a player who has left; no token should be created (800.4b)."
  departed-player-pays-nothing:
    2026-04:
      verdict: fail
      reason: "phase asks a player who has left to pay for Rhystic Study; the cost should go unpaid with no question (800.4f)."
  departed-player-takes-no-turn:
    2026-04: pass
  detain-lasts-until-the-missing-turn:
    2026-04:
      verdict: fail
      reason: "phase lets a detained creature activate its ability, even when nobody has left; it should be refused until the detainer's next turn."
  discard-cost-from-controlled-hand:
    2026-04: pass
  doubling-season-doubles-starting-loyalty:
    2026-04: pass
  draw-reaches-only-its-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  each-replaced-draw-finishes-first:
    2026-04:
      verdict: fail
      reason: "phase returns nothing for Forbidden Crypt and makes its controller lose; even the draw of a draw step should become a card returned from the graveyard (614.11)."
  effect-sets-the-entering-status:
    2026-04: pass
  effects-on-different-players-both-work:
    2026-04: pass
  eight-mulligans-in-multiplayer:
    2026-04: pass
  emperor-always-has-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no Emperor variant"
  empty-hand-must-be-kept:
    2026-04: pass
  empty-library-is-not-on-the-list:
    2026-04: pass
  emrakul-waits-out-skipped-turn:
    2026-04: pass
  entering-counts-changes-on-the-stack/bear:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Artificial Evolution"
  entering-counts-changes-on-the-stack/warrior:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Artificial Evolution"
  entering-counts-earlier-replacements:
    2026-04: pass
  entering-counts-its-own-static-abilities:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Essence of the Wild"
  entering-permanent-ignores-existing-continuous-effects:
    2026-04:
      verdict: fail
      reason: "phase asks for Godless Shrine's 2 life under Blood Moon; it should enter untapped with no question (614.12)."
  enters-as-a-copy:
    2026-04: pass
  enters-tapped:
    2026-04: pass
  enters-trigger-judges-range-afterwards:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  enters-with-counters:
    2026-04: pass
  equip-needs-a-main-phase-and-no-sorcery:
    2026-04: pass
  equip-needs-own-turn-and-an-empty-stack:
    2026-04: pass
  equipment-comes-off-out-of-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  equipment-comes-off-out-of-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  ethereal-haze-source-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  every-other-team-is-an-opponent:
    2026-04:
      verdict: unsupported
      reason: "phase has no Team vs. Team variant"
  everyone-else-is-nonactive:
    2026-04: pass
  exile-does-not-wait-for-state-based-actions:
    2026-04:
      verdict: fail
      reason: "phase leaves a creature on the battlefield when the last control effect ends and its default controller has left; it should be exiled at once (800.4c)."
  exiled-when-the-last-control-effect-ends:
    2026-04:
      verdict: fail
      reason: "phase leaves a creature on the battlefield when the last control effect ends and its default controller has left; it should be exiled at once (800.4c)."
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
      verdict: unsupported
      reason: "phase has no limited range of influence"
  extractor-demon-three-seats-away/range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  extractor-demon-three-seats-away/unlimited:
    2026-04: pass
  fact-or-fiction-emperor:
    2026-04:
      verdict: unsupported
      reason: "phase has no Emperor variant"
  first-mulligan-is-free:
    2026-04: pass
  five-permanent-types-stay:
    2026-04: pass
  flash-has-no-effect-on-a-land:
    2026-04:
      verdict: fail
      reason: "phase refuses a land with flash outside a main phase; it may be played in its owner's upkeep (702.8a)."
  fog-needs-both-in-range/blocked:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  fog-needs-both-in-range/both-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  fog-needs-both-in-range/unblocked:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  fog-prevents-only-what-it-names:
    2026-04: pass
  fortification-comes-off-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  four-copies-across-deck-and-sideboard:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  furnace-arrives-in-response:
    2026-04: pass
  furnace-destroyed-in-response/destroyed:
    2026-04: pass
  furnace-destroyed-in-response/left-alone:
    2026-04: pass
  furnace-of-rath-stops-at-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  furnace-waits-for-damage:
    2026-04: pass
  gaining-life:
    2026-04: pass
  game-goes-on-without-a-player:
    2026-04: pass
  game-waits-for-departed-players-decision:
    2026-04:
      verdict: fail
      reason: "phase abandons Smothering Tithe's ability when the player it asks concedes; the cost should go unpaid and the Treasure be made (800.4f)."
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
      verdict: unsupported
      reason: "phase has no limited range of influence"
  infiltration-lens-blocker-out-of-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
      reason: "phase's parser does not understand Artificial Evolution"
  kindred-with-two-subtypes:
    2026-04: pass
  lacerator-sees-only-its-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  lacerator-sees-only-its-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  lacerator-trigger-stays-hers:
    2026-04: pass
  land-cannot-be-played-during-resolution/hidden-land-first:
    2026-04:
      verdict: fail
      reason: "phase grants leave to play the hidden land afterwards; it should be played while Mosswort Bridge's ability resolves (608.2g, 305.2a)."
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
      reason: "phase refuses a land with flash outside a main phase; it may be played in its owner's upkeep (702.8a)."
  land-with-flash-in-own-upkeep/forest:
    2026-04: pass
  land-with-two-land-types:
    2026-04: pass
  last-known-hand-size:
    2026-04:
      verdict: fail
      reason: "Contested: phase counts a departed player's hand as empty, as Nyxathid's ruling does; the case reads 800.4i as keeping its last size."
  last-known-hand-size-on-resolution/bianca-leaves:
    2026-04:
      verdict: fail
      reason: "phase gains no life from the hand of a player who left in response; it should use that hand's last known size (800.4i)."
  last-known-hand-size-on-resolution/bianca-stays:
    2026-04: pass
  last-mulligan-leaves-a-full-hand:
    2026-04: pass
  last-to-resolve-controls:
    2026-04: pass
  leaving-the-game-leaves-the-battlefield:
    2026-04:
      verdict: fail
      reason: "phase triggers nothing when a creature leaves with its owner; Extractor Demon should see it leave the battlefield (603.6c)."
  leaving-with-a-copy-on-the-stack/caster-leaves:
    2026-04:
      verdict: fail
      reason: "phase removes Bianca's copy of a spell when the original's caster leaves; the copy is hers and should stay (800.4a)."
  leaving-with-a-copy-on-the-stack/copier-leaves:
    2026-04: pass
  leaving-with-a-spell-and-an-ability:
    2026-04: pass
  lethal-damage-uses-no-stack:
    2026-04: pass
  library-of-lat-nam-from-out-of-range/draw:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  library-of-lat-nam-from-out-of-range/search:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  lichs-mirror-stops-a-win-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  life-not-refunded-when-cast-is-undone:
    2026-04: pass
  life-payment-capped-before-mana-abilities:
    2026-04:
      verdict: fail
      reason: "phase caps X at the life total on announcement; life from a mana ability activated while casting should be able to pay (601.2g)."
  life-to-draw-to-return-crypt-first:
    2026-04:
      verdict: fail
      reason: "phase returns nothing for Forbidden Crypt and makes its controller lose; even the draw of a draw step should become a card returned from the graveyard (614.11)."
  life-to-draw-to-return-lich-first:
    2026-04:
      verdict: fail
      reason: "phase returns nothing for Forbidden Crypt and makes its controller lose; even the draw of a draw step should become a card returned from the graveyard (614.11)."
  limited-deck-allows-every-copy-opened:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  limited-deck-comes-from-own-pool:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  limited-deck-has-no-maximum:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  limited-deck-needs-forty-cards:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  limited-deck-with-added-basic-lands:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  limited-sideboard-is-the-rest-of-the-pool:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  loop-draws-its-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  loop-of-two-players-draws-both-ranges:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
    2026-04:
      verdict: fail
      reason: "phase offers Doubling Season first for a loyalty cost; it should apply only after Pir has made the counters an effect's (614.16)."
  loyalty-cost-bypasses-counter-replacements/doubling-season:
    2026-04:
      verdict: fail
      reason: "phase doubles the counters of a loyalty cost; Doubling Season should apply only to those that an effect puts on (614.16)."
  loyalty-cost-bypasses-counter-replacements/pir:
    2026-04: pass
  loyalty-is-printed-off-the-battlefield:
    2026-04: pass
  loyalty-limit-reset-by-transforming:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Garruk Relentless"
  manifested-sorcery-stays-in-exile:
    2026-04: pass
  mind-control-player-leaves/alex-leaves:
    2026-04: pass
  mind-control-player-leaves/bianca-leaves:
    2026-04: pass
  mind-control-stolen-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  mindslaver-decides-for-the-player:
    2026-04: pass
  mindslaver-player-leaves-first:
    2026-04: pass
  mindslaver-player-leaves-mid-turn:
    2026-04: pass
  mindslaver-waits-out-skipped-turn:
    2026-04: pass
  minus-ability-needs-the-counters:
    2026-04: pass
  mode-chosen-from-out-of-range/draw:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  mode-chosen-from-out-of-range/pump:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  modified-event-triggers:
    2026-04: pass
  mountain-type-line:
    2026-04: pass
  mulligan-bottoming-put-off-until-everyone-keeps:
    2026-04: pass
  mulligan-shuffles-the-hand-back:
    2026-04: pass
  mulligans-wait-for-every-declaration:
    2026-04:
      verdict: fail
      reason: "phase carries out a mulligan as soon as it is declared; it should wait until every player has declared (103.5)."
  multiplayer-game-stays-multiplayer:
    2026-04: pass
  multiplayer-is-settled-at-the-start:
    2026-04: pass
  next-player-chooses-who-starts:
    2026-04:
      verdict: unsupported
      reason: "phase has no matches of several games for more than two players"
  next-player-gets-the-active-players-priority:
    2026-04:
      verdict: fail
      reason: "phase gives priority to the departed active player after a spell resolves; it should go to the next player (800.4j)."
  next-untap-step-waits-for-a-real-one:
    2026-04: pass
  next-upkeep-waits-for-a-real-one:
    2026-04:
      verdict: fail
      reason: "phase triggers Summoner's Pact although Eon Hub skips the upkeep; it should wait for an upkeep that is not skipped (614.10a)."
  no-choice-between-two-prevention-effects/own-ability-first:
    2026-04:
      verdict: fail
      reason: "phase never asks whether protection or Phantom Centaur's own prevention applies first; its controller should choose (616.1)."
  no-choice-between-two-prevention-effects/protection-first:
    2026-04:
      verdict: fail
      reason: "phase never asks whether protection or Phantom Centaur's own prevention applies first; its controller should choose (616.1)."
  no-combat-damage-to-a-departed-player/bianca-leaves:
    2026-04:
      verdict: fail
      reason: "phase deals combat damage to a player who has left, with lifelink; none should be assigned (800.4e)."
  no-combat-damage-to-a-departed-player/bianca-stays:
    2026-04: pass
  no-convoke-with-controlled-creatures:
    2026-04: pass
  no-mana-from-the-controller:
    2026-04: pass
  no-opponent-in-range-no-attack:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
    2026-04:
      verdict: fail
      reason: "phase puts Grizzly Bears onto the battlefield as a land play; only a land card may be played that way (305.1)."
  only-basic-lands-escape-the-limit:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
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
    2026-04: pass
  opposition-agent-orders-replacements/his-own:
    2026-04: pass
  opposition-agent-panglacial-wurm:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Panglacial Wurm"
  opposition-agent-sees-hand-and-library/finds-a-land:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  opposition-agent-sees-hand-and-library/finds-nothing:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  opposition-agents-field-of-ruin/bolas-plays-neither:
    2026-04: pass
  opposition-agents-field-of-ruin/liliana-plays-the-forest:
    2026-04: pass
  opposition-agents-field-of-ruin/liliana-plays-the-mountain:
    2026-04: pass
  opposition-agents-what-liliana-finds/a-land:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  opposition-agents-what-liliana-finds/nothing:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  opposition-agents-who-decides-for-liliana:
    2026-04: pass
  orb-of-dreams-enters-untapped:
    2026-04: pass
  orb-of-dreams-stops-at-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  others-enter-tapped:
    2026-04: pass
  outer-event-is-replaced-first:
    2026-04: pass
  owned-cards-leave-from-every-zone:
    2026-04: pass
  owner-chooses-for-a-card-in-hand/exile:
    2026-04:
      verdict: fail
      reason: "phase applies Rest in Peace to a discarded Progenitus without asking; its owner should choose which effect applies (616.1)."
  owner-chooses-for-a-card-in-hand/shuffle:
    2026-04:
      verdict: fail
      reason: "phase applies Rest in Peace to a discarded Progenitus without asking; its owner should choose which effect applies (616.1)."
  pariah-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Student of Elements"
  permanent-enters-untapped:
    2026-04: pass
  permanent-has-its-cards-types:
    2026-04: pass
  permanent-only-on-the-battlefield:
    2026-04: pass
  permanent-with-no-types:
    2026-04:
      verdict: fail
      reason: "phase won't let Boomerang target a permanent that has no card types; it is still a permanent (110.4c)."
  phasing-out:
    2026-04: pass
  planar-controller-leaves/alone:
    2026-04:
      verdict: unsupported
      reason: "phase has only the single planar deck, which the planar controller owns"
  planar-controller-leaves/with-the-next-player:
    2026-04:
      verdict: unsupported
      reason: "phase has only the single planar deck, which the planar controller owns"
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
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  prevent-by-source-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  prevented-damage-is-never-dealt:
    2026-04: pass
  prevented-damage-triggers-nothing/all-prevented:
    2026-04: pass
  prevented-damage-triggers-nothing/partly-prevented:
    2026-04: pass
  prevention-lost-when-spell-becomes-permanent:
    2026-04:
      verdict: fail
      reason: "phase prevents the creature's damage but gains no life for it; Hallow should gain as much as it prevents (615.5)."
  priority-passes-on-leaving:
    2026-04: pass
  putting-a-land-uses-up-the-land-play:
    2026-04: pass
  pyroclasm-range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  pyroclasm-unequal-ranges/longer-range-casts:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  pyroclasm-unequal-ranges/shorter-range-casts:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-counts-seats-both-ways/range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-counts-seats-both-ways/range-2:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-goes-by-controller:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-is-an-option/limited:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-is-an-option/unlimited:
    2026-04: pass
  range-one/himself:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-one/left:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-one/right:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-takes-in-what-players-control:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-two:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  range-updates-next-turn:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  redirect-out-of-range/to-alex:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  redirect-out-of-range/to-carissa:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  redirected-damage-is-the-same-damage/fog:
    2026-04: pass
  redirected-damage-is-the-same-damage/lifelink:
    2026-04: pass
  redirection-from-a-player-who-left/leaves:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Captain's Maneuver"
  redirection-from-a-player-who-left/stays:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Captain's Maneuver"
  redirection-to-a-creature-that-left/leaves:
    2026-04: pass
  redirection-to-a-creature-that-left/leaves-and-returns:
    2026-04:
      verdict: fail
      reason: "phase redirects damage to a creature that has left and returned; that is a new object, so the damage should not be redirected (614.9)."
  redirection-to-a-creature-that-left/stays:
    2026-04: pass
  redirection-to-a-former-creature/no-longer-a-creature:
    2026-04: pass
  redirection-to-a-former-creature/still-a-creature:
    2026-04: pass
  redirection-to-a-planeswalker/leaves:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Captain's Maneuver"
  redirection-to-a-planeswalker/stays:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Captain's Maneuver"
  redirection-to-a-player-who-left/leaves:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Captain's Maneuver"
  redirection-to-a-player-who-left/stays:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Captain's Maneuver"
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
      verdict: fail
      reason: "phase has Sindbad test the top of the library, not the card drawn; the nonland card of an unreplaced draw should be discarded (614.11b)."
  replacement-skips-its-own-draws:
    2026-04: pass
  resolved-effect-outlives-its-caster:
    2026-04: pass
  restart-ignores-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  reverse-damage-gains-what-it-prevents:
    2026-04:
      verdict: fail
      reason: "phase prevents the chosen source's damage but gains no life for it; Reverse Damage should gain as much as it prevents (615.5)."
  rider-counts-what-was-prevented:
    2026-04: pass
  rider-follows-at-once:
    2026-04: pass
  ring-of-maruf-under-control/controlled-turn:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Ring of Ma'rûf"
  ring-of-maruf-under-control/her-own-turn:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Ring of Ma'rûf"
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
    2026-04: pass
  shield-spares-no-bystander:
    2026-04:
      verdict: fail
      reason: "phase gives Mending Hands no target and spends its shield on the next damage to anything; it should shield only its target (615.7)."
  shield-that-prevents-nothing-remains/circle-first:
    2026-04:
      verdict: fail
      reason: "phase never asks whether Fog or the Circle applies first; the damaged player should choose (616.1), and an unused shield should remain (609.7b)."
  shield-that-prevents-nothing-remains/fog-first:
    2026-04:
      verdict: fail
      reason: "phase never asks whether Fog or the Circle applies first; the damaged player should choose (616.1), and an unused shield should remain (609.7b)."
  shielded-creature-moves-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  shielded-creatures-controller-picks-the-damage:
    2026-04:
      verdict: fail
      reason: "phase never asks which of two sources' damage a shield prevents; the creature's controller should choose (615.7)."
  shielded-player-picks-the-damage/child-of-night:
    2026-04:
      verdict: fail
      reason: "phase never asks which of two sources' damage a shield prevents; the shielded player should choose (615.7)."
  shielded-player-picks-the-damage/hill-giant:
    2026-04:
      verdict: fail
      reason: "phase never asks which of two sources' damage a shield prevents; the shielded player should choose (615.7)."
  short-sideboard:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  shuffle-and-starting-player:
    2026-04: pass
  sideboard-does-not-fill-the-deck:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  sideboard-hidden-from-controller:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  sideboard-is-outside-the-game:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Ring of Ma'rûf"
  sideboard-of-fifteen-or-none:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  sideboard-stays-out-of-the-deck:
    2026-04: pass
  skip-a-draw:
    2026-04: pass
  skip-a-phase-only-before-it-starts/before-combat:
    2026-04:
      verdict: fail
      reason: "phase goes on to combat after Moment of Silence has resolved in the main phase; that combat should be skipped (614.10)."
  skip-a-phase-only-before-it-starts/during-combat:
    2026-04: pass
  skip-a-turn:
    2026-04: pass
  skip-a-turn-then-untap/declines:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Time Vault"
  skip-a-turn-then-untap/skips:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Time Vault"
  skip-applied-to-wrong-extra-turn:
    2026-04:
      verdict: fail
      reason: "phase skips the untap step of Time Warp's turn, the first to come; Savor the Moment should skip that of its own extra turn (500.7, 614.10)."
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
    2026-04: pass
  sorin-then-mindslaver:
    2026-04: pass
  soul-warden-sees-only-its-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  source-after-combat-damage-is-assigned:
    2026-04: pass
  source-in-the-command-zone/goblin:
    2026-04: pass
  source-in-the-command-zone/plane:
    2026-04: pass
  source-named-by-a-delayed-trigger:
    2026-04:
      verdict: fail
      reason: "phase does not offer an exiled card as a source; it may be chosen while a delayed trigger refers to it (609.7a)."
  source-named-by-a-waiting-shield:
    2026-04:
      verdict: fail
      reason: "phase does not offer a creature that has left as a source; it may be chosen while a waiting shield names it (609.7a)."
  spell-from-the-start-of-casting:
    2026-04: pass
  spell-has-its-cards-types:
    2026-04: pass
  spell-is-as-far-as-its-controller:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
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
      reason: "phase has no Team vs. Team variant"
  state-based-actions-have-no-controller:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Sacred Ground"
  state-based-actions-in-any-step:
    2026-04: pass
  state-trigger-uses-the-stack/no-response:
    2026-04: pass
  state-trigger-uses-the-stack/saved:
    2026-04: pass
  static-ability-stops-at-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  static-effect-reaches-a-new-neighbour:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  static-prevention-applies-to-each-creature:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Wojek Apothecary"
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
    2026-04: pass
  stolen-spell-goes-back:
    2026-04: pass
  stolen-spell-has-its-caster-as-default:
    2026-04: pass
  storm-counts-a-departed-players-spell:
    2026-04: pass
  storm-counts-only-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  tapped-creature-regenerates:
    2026-04: pass
  tarfire-card-types:
    2026-04: pass
  target-moves-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  targets-must-be-in-range/ability:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  targets-must-be-in-range/spell:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  teammate-does-not-split-the-piles:
    2026-04:
      verdict: unsupported
      reason: "phase has no Team vs. Team variant"
  teammate-is-not-an-opponent/carissa:
    2026-04: pass
  teammate-is-not-an-opponent/dana:
    2026-04: pass
  teferi-holds-instants-to-sorcery-timing:
    2026-04: pass
  text-change-survives-resolution:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Sleight of Mind"
  three-players-make-a-multiplayer-game:
    2026-04: pass
  time-lord-is-one-subtype:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Artificial Evolution"
  token-creature-type-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Artificial Evolution"
  token-has-the-types-it-was-given:
    2026-04: pass
  token-is-a-permanent:
    2026-04: pass
  token-rules-text-can-be-changed:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Sleight of Mind"
  trigger-fires-on-event-partly-out-of-range/attacker-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  trigger-fires-on-event-partly-out-of-range/attacker-out-of-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  trigger-goes-by-its-controllers-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  trigger-targets-must-be-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  true-name-nemesis-under-control/own-removal:
    2026-04: pass
  true-name-nemesis-under-control/still-unblockable:
    2026-04: pass
  turn-goes-on-without-its-player/end-step:
    2026-04:
      verdict: fail
      reason: "phase ends the turn with the step in which the active player left; the turn should go on to its end step (800.4j)."
  turn-goes-on-without-its-player/next-turn:
    2026-04:
      verdict: fail
      reason: "phase skips the end step and cleanup once the active player has left, so damage and Ball Lightning stay; the turn should be completed (800.4j)."
  two-control-effects-player-leaves/newer-leaves-first:
    2026-04: pass
  two-control-effects-player-leaves/older-leaves-first:
    2026-04: pass
  two-damage-doublers:
    2026-04: pass
  two-different-jaces:
    2026-04: pass
  two-headed-giant-control-team:
    2026-04: pass
  two-headed-giant-controller-sees-both-hands:
    2026-04:
      verdict: unsupported
      reason: "phase has no per-player views"
  two-headed-giant-shares-a-skip/step:
    2026-04:
      verdict: fail
      reason: "phase ignores a skipped draw step of a team's second seat; the whole team should skip it (805.8)."
  two-headed-giant-shares-a-skip/turn:
    2026-04: pass
  two-headed-giant-shares-an-extra-turn:
    2026-04: pass
  two-headed-giant-shares-one-sideboard:
    2026-04:
      verdict: unsupported
      reason: "phase's bindings have no check of deck legality, and no card pools"
  two-headed-giant-skips-once-for-both:
    2026-04:
      verdict: fail
      reason: "phase never untaps the permanents of a team's second seat, skip or no skip; both teammates should untap, after one skipped untap step (805.4, 805.8)."
  two-headed-giant-skips-the-first-draw:
    2026-04: pass
  two-headed-giant-starts-at-thirty:
    2026-04: pass
  two-mulligans:
    2026-04:
      verdict: fail
      reason: "phase puts cards on the bottom only once a hand is kept; that should be part of each mulligan, before the next decision (103.5)."
  two-player-game-has-no-free-mulligan:
    2026-04: pass
  two-player-game-skips-the-first-draw:
    2026-04: pass
  two-players-are-not-multiplayer:
    2026-04: pass
  two-skips-skip-two:
    2026-04: pass
  unequal-ranges:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  until-next-turn-effect-of-departed-player:
    2026-04:
      verdict: fail
      reason: "phase lets a detained creature activate its ability, even when nobody has left; it should be refused until the detainer's next turn."
  until-next-upkeep-of-a-departed-player:
    2026-04:
      verdict: fail
      reason: "phase keeps an effect that lasts until a departed player's next upkeep; it should end when that turn would have begun (800.4m)."
  urborg-adds-a-land-type:
    2026-04: pass
  voice-of-all-token-copy:
    2026-04: pass
  void-maw-link-ignores-its-other-abilities:
    2026-04:
      verdict: unsupported
      reason: "phase can't play Void Maw: it says \"Effect-as-cost not yet resolvable\""
  void-maw-link-needs-its-own-replacement/rest-in-peace:
    2026-04:
      verdict: unsupported
      reason: "phase can't play Void Maw: it says \"Effect-as-cost not yet resolvable\""
  void-maw-link-needs-its-own-replacement/void-maw:
    2026-04:
      verdict: unsupported
      reason: "phase can't play Void Maw: it says \"Effect-as-cost not yet resolvable\""
  void-maw-uses-only-its-own-exiles:
    2026-04:
      verdict: unsupported
      reason: "phase can't play Void Maw: it says \"Effect-as-cost not yet resolvable\""
  wasteland-hits-only-nonbasic-lands:
    2026-04: pass
  win-effect-ends-whole-game-despite-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  winning-ends-the-game:
    2026-04: pass
  winning-spares-teammates:
    2026-04:
      verdict: unsupported
      reason: "phase has no Emperor variant"
  winning-takes-out-opponents-in-range:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  wojek-apothecary-colour-change:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Wojek Apothecary"
  wojek-apothecary-late-arrival:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Wojek Apothecary"
  wojek-apothecary-one-shield-each:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Wojek Apothecary"
  word-of-command-duration:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  word-of-command-land-after-the-land-play:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  word-of-command-land-off-turn:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  word-of-command-land-uses-the-land-play:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  word-of-command-limits-not-enforced/declining:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  word-of-command-limits-not-enforced/tapping-both-lands:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  word-of-command-restricts-mana:
    2026-04:
      verdict: unsupported
      reason: "phase's parser does not understand Word of Command"
  world-rule-in-range/range-1:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  world-rule-in-range/range-2:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  world-rule-unequal-ranges:
    2026-04:
      verdict: unsupported
      reason: "phase has no limited range of influence"
  yixlid-jailer-scarwood-treefolk:
    2026-04:
      verdict: fail
      reason: "phase goes by the Treefolk as it is in the graveyard, with no abilities; it should go by the permanent that it will be, and enter tapped (614.12)."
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
