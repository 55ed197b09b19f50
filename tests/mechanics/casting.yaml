# Ways to cast, pay and activate. Each entry is a game between players A and B.
adventurer:
  A: {hand: [Bonecrusher Giant], battlefield: [3 Mountain]}
  steps:
    - {cast: Bonecrusher Giant, by: A}
    - resolve: all
    - expect: {cards: {Bonecrusher Giant: {zone: battlefield, mana_value: 3}}}
adventure:
  A: {hand: [Beanstalk Giant], battlefield: [10 Forest], library: [Island, Swamp]}
  steps:
    - {cast: Beanstalk Giant, by: A, face: Fertile Footsteps}
    - expect: {cards: {Beanstalk Giant: {mana_value: 3, types: [Sorcery], name: Fertile Footsteps}}}
    - {resolve: all, choices: [{by: A, pick: [Island]}]}
    - expect: {cards: {Beanstalk Giant: {zone: exile, name: Beanstalk Giant}}}
    - {cast: Beanstalk Giant, by: A, face: Fertile Footsteps, refused: true}
    - {cast: Beanstalk Giant, by: A}
    - resolve: all
    - expect: {cards: {Beanstalk Giant: {power: 11}}}
adventure-is-all-that-can-be-paid:
  A: {hand: [Bonecrusher Giant], battlefield: [2 Mountain]}
  steps:
    - {cast: Bonecrusher Giant, by: A, refused: true}
    - {cast: Bonecrusher Giant, by: A, face: Stomp, targets: [B]}
    - resolve: all
    - expect: {players: {B: {life: 18}}}
split-second-half:
  A: {hand: [Assault // Battery], battlefield: [Mountain, 4 Forest]}
  steps:
    - expect: {cards: {Assault // Battery: {mana_value: 5}}}
    - {cast: Assault // Battery, by: A, face: Battery}
    - expect: {cards: {Assault // Battery: {mana_value: 4, colors: [green]}}}
    - resolve: all
    - expect: {count: [{token: Elephant, is: 1}]}
split-first-half:
  A: {hand: [Assault // Battery], battlefield: [Mountain, 4 Forest]}
  steps:
    - {cast: Assault // Battery, by: A, targets: [B]}
    - resolve: all
    - expect: {players: {B: {life: 18}}}
fuse:
  A: {hand: [Wear // Tear], battlefield: [2 Mountain, Plains]}
  B: {battlefield: [Ornithopter, Glorious Anthem]}
  steps:
    - {cast: Wear // Tear, by: A, using: fuse, targets: [Ornithopter, Glorious Anthem]}
    - resolve: all
    - expect: {players: {B: {graveyard: 2}}}
aftermath:
  A: {graveyard: [Cut // Ribbons], battlefield: [4 Swamp]}
  steps:
    - {cast: Cut // Ribbons, by: A, face: Ribbons, x: 2}
    - resolve: all
    - expect: {players: {B: {life: 18}, A: {exile: 1}}}
modal-land:
  A: {hand: [Tangled Florahedron], battlefield: [2 Forest]}
  steps:
    - {play: Tangled Florahedron, by: A, face: Tangled Vale}
    - expect: {cards: {Tangled Florahedron: {zone: battlefield, types: [Land], tapped: true}}}
modal-spell:
  A: {hand: [Tangled Florahedron], battlefield: [2 Forest]}
  steps:
    - {cast: Tangled Florahedron, by: A}
    - resolve: all
    - expect: {cards: {Tangled Florahedron: {zone: battlefield, types: [Creature]}}}
pathway:
  A: {hand: [Barkchannel Pathway]}
  steps:
    - {play: Barkchannel Pathway, by: A, face: Tidechannel Pathway}
    - {tap_for_mana: Barkchannel Pathway, by: A}
    - expect: {players: {A: {mana: U}}}
alternative:
  A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
  B: {hand: [Force of Will, Divination, Opt], battlefield: [5 Island]}
  steps:
    - {cast: Grizzly Bears, by: A}
    - {cast: Force of Will, by: B, using: alternative, targets: [Grizzly Bears], choices: [{by: B, pick: [Opt]}]}
    - expect: {players: {B: {life: 19, exile: [Opt]}}}
alternative-unused:
  A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
  B: {hand: [Force of Will, Divination], battlefield: [5 Island]}
  steps:
    - {cast: Grizzly Bears, by: A}
    - {cast: Force of Will, by: B, targets: [Grizzly Bears]}
    - expect: {players: {B: {life: 20, hand: 1}}}
alternative-as-a-question:
  A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
  B: {hand: [Force of Will, Divination]}
  steps:
    - {cast: Grizzly Bears, by: A}
    - {cast: Force of Will, by: B, targets: [Grizzly Bears], choices: [{by: B, accept: true, if_asked: true}]}
    - expect: {players: {B: {life: 19}}}
alternative-from-a-permanent:
  A: {hand: [Hill Giant], battlefield: [Omniscience]}
  steps:
    - {cast: Hill Giant, by: A, using: alternative}
    - expect: {game: {stack: 1}}
evoke:
  A: {hand: [Mulldrifter], battlefield: [3 Island]}
  steps:
    - {cast: Mulldrifter, by: A, refused: true}
    - {cast: Mulldrifter, by: A, using: evoke}
    - {resolve: all, choices: [{by: A, order: [{ability: Mulldrifter, text: sacrifice}, {ability: Mulldrifter, text: draw}]}]}
    - expect: {players: {A: {hand: 2, graveyard: 1}}}
dash:
  A: {hand: [Mardu Scout], battlefield: [2 Mountain]}
  steps:
    - {cast: Mardu Scout, by: A, using: dash}
    - resolve: all
    - expect: {cards: {Mardu Scout: {keywords: [haste]}}}
overload:
  A: {hand: [Electrickery], battlefield: [2 Mountain]}
  B: {battlefield: [2 Llanowar Elves]}
  steps:
    - {cast: Electrickery, by: A, using: overload}
    - resolve: all
    - expect: {players: {B: {graveyard: 2}}}
bestow:
  A: {hand: [Nyxborn Rollicker], battlefield: [2 Mountain, Grizzly Bears]}
  steps:
    - {cast: Nyxborn Rollicker, by: A, using: bestow, targets: [Grizzly Bears]}
    - resolve: all
    - expect: {cards: {Grizzly Bears: {power: 3}}}
jump-start:
  A: {hand: [Opt, Shock], graveyard: [Radical Idea], battlefield: [2 Island]}
  steps:
    - {cast: Radical Idea, by: A, using: jump-start, choices: [{by: A, pick: [Opt]}]}
    - resolve: all
    - expect: {players: {A: {exile: 1, graveyard: [Opt]}}}
retrace:
  A: {hand: [Island], graveyard: [Flame Jab], battlefield: [Mountain]}
  steps:
    - {cast: Flame Jab, by: A, using: retrace, targets: [B]}
    - resolve: all
    - expect: {players: {B: {life: 19}, A: {graveyard: 2}}}
escape:
  A: {graveyard: [Fruit of Tizerus, 3 Opt], battlefield: [4 Swamp]}
  steps:
    - {cast: Fruit of Tizerus, by: A, using: escape, targets: [B]}
    - resolve: all
    - expect: {players: {B: {life: 18}, A: {exile: 3}}}
disturb:
  A: {graveyard: [Baithook Angler], battlefield: [2 Island]}
  steps:
    - {cast: Baithook Angler, by: A, using: disturb}
    - resolve: all
    - expect: {cards: {Baithook Angler: {zone: battlefield, keywords: [flying], mana_value: 2}}}
megamorph:
  A: {hand: [Aven Sunstriker], battlefield: [8 Plains]}
  steps:
    - {cast: Aven Sunstriker, by: A, using: megamorph}
    - resolve: all
    - expect: {cards: {Aven Sunstriker: {face_down: true, mana_value: 0}}}
    - {special: Aven Sunstriker, by: A}
    - expect: {cards: {Aven Sunstriker: {counters: {+1/+1: 1}}}}
kicker:
  A: {hand: [Burst Lightning], battlefield: [5 Mountain]}
  steps:
    - {cast: Burst Lightning, by: A, targets: [B], choices: [{by: A, accept: true, text: kicker}]}
    - resolve: all
    - expect: {players: {B: {life: 16}}}
two-kickers:
  A: {hand: [Thornscape Battlemage], battlefield: [3 Forest, Mountain, Plains]}
  B: {battlefield: [Ornithopter]}
  steps:
    - {cast: Thornscape Battlemage, by: A, choices: [{by: A, accept: true, text: "{W}"}, {by: A, accept: false, text: "{R}"}]}
    - resolve: all
    - expect: {players: {B: {life: 20, graveyard: 1}}}
multikicker:
  A: {hand: [Gnarlid Pack], battlefield: [8 Forest]}
  steps:
    - {cast: Gnarlid Pack, by: A, choices: [{by: A, number: 2}]}
    - resolve: all
    - expect: {cards: {Gnarlid Pack: {power: 4}}}
replicate:
  A: {hand: [Train of Thought], battlefield: [6 Island]}
  steps:
    - {cast: Train of Thought, by: A, choices: [{by: A, number: 2}]}
    - resolve: all
    - expect: {players: {A: {hand: 3}}}
buyback:
  A: {hand: [Whispers of the Muse], battlefield: [6 Island]}
  steps:
    - {cast: Whispers of the Muse, by: A, choices: [{by: A, accept: true, text: buyback}]}
    - resolve: all
    - expect: {players: {A: {hand: 2}}}
entwine:
  A: {hand: [Barbed Lightning], battlefield: [5 Mountain]}
  B: {battlefield: [Hill Giant]}
  steps:
    - {cast: Barbed Lightning, by: A, modes: [1, 2], targets: [Hill Giant, B], choices: [{by: A, accept: true}]}
    - resolve: all
    - expect: {players: {B: {life: 17, graveyard: 1}}}
one-cost-or-another:
  A: {hand: [Bone Shards, Opt, Shock], battlefield: [Swamp, Grizzly Bears]}
  B: {battlefield: [Hill Giant]}
  steps:
    - {cast: Bone Shards, by: A, targets: [Hill Giant], choices: [{by: A, mode: 2}, {by: A, pick: [Opt]}]}
    - expect: {players: {A: {graveyard: [Opt]}}}
delve:
  A: {hand: [Hooting Mandrills], graveyard: [Opt, Shock, Divination], battlefield: [4 Forest]}
  steps:
    - {cast: Hooting Mandrills, by: A, pay: [4 Forest, {delve: Opt}, {delve: Shock}]}
    - expect: {players: {A: {graveyard: [Divination], exile: 2}}}
improvise:
  A: {hand: [Bastion Inventor], battlefield: [5 Island, Ornithopter]}
  steps:
    - {cast: Bastion Inventor, by: A, pay: [5 Island, {improvise: Ornithopter}]}
    - expect: {cards: {Ornithopter: {tapped: true}}}
crew:
  A: {battlefield: [Sky Skiff, Grizzly Bears, Hill Giant]}
  steps:
    - {activate: Sky Skiff, by: A, choices: [{by: A, pick: [Grizzly Bears]}]}
    - resolve: all
    - expect: {cards: {Sky Skiff: {types: [Artifact, Creature]}, Grizzly Bears: {tapped: true}}}
crew-with-too-little-power:
  A: {battlefield: [Renegade Freighter, Llanowar Elves, Hill Giant]}
  steps:
    - activate: Renegade Freighter
      by: A
      choices: [{by: A, pick: [Llanowar Elves], refused: true}, {by: A, pick: [Hill Giant]}]
    - expect: {cards: {Llanowar Elves: {tapped: false}}}
equip:
  A: {battlefield: [Bonesplitter, Grizzly Bears, Hill Giant, Plains]}
  steps:
    - {activate: Bonesplitter, by: A, ability: equip, targets: [Hill Giant]}
    - resolve: all
    - expect: {cards: {Hill Giant: {power: 5}}}
ninjutsu:
  A: {hand: [Ninja of the Deep Hours], battlefield: [Grizzly Bears, Hill Giant, 2 Island]}
  steps:
    - {activate: Ninja of the Deep Hours, by: A, refused: true}
    - {attack: {Grizzly Bears: B, Hill Giant: B}, by: A}
    - advance: blockers
    - {activate: Ninja of the Deep Hours, by: A, choices: [{by: A, pick: [Hill Giant]}]}
    - resolve: all
    - expect: {cards: {Ninja of the Deep Hours: {attacking: true}, Hill Giant: {zone: hand}}}
ninjutsu-with-one-attacker:
  A: {hand: [Ninja of the Deep Hours], battlefield: [Grizzly Bears, 2 Island]}
  steps:
    - {attack: {Grizzly Bears: B}, by: A}
    - advance: blockers
    - {activate: Ninja of the Deep Hours, by: A}
    - resolve: all
    - expect: {cards: {Ninja of the Deep Hours: {zone: battlefield}}}
unearth:
  A: {graveyard: [Dregscape Zombie], battlefield: [Swamp]}
  steps:
    - {activate: Dregscape Zombie, by: A, ability: unearth}
    - resolve: all
    - expect: {cards: {Dregscape Zombie: {zone: battlefield}}}
suspend:
  A: {hand: [Rift Bolt], battlefield: [Mountain]}
  steps:
    - {special: Rift Bolt, by: A, using: suspend}
    - expect: {cards: {Rift Bolt: {zone: exile, counters: {time: 1}}}}
    - advance: {turn: A, step: upkeep}
    - {resolve: all, choices: [{by: A, cast: Rift Bolt, targets: [B]}]}
    - expect: {players: {B: {life: 17}}}
suspend-as-the-only-special-action:
  A: {hand: [Rift Bolt], battlefield: [Mountain]}
  steps:
    - {special: Rift Bolt, by: A}
    - expect: {cards: {Rift Bolt: {zone: exile, counters: {time: 1}}}}
foretell:
  A: {hand: [Augury Raven], battlefield: [2 Island]}
  steps:
    - {special: Augury Raven, by: A, using: foretell}
    - advance: {turn: A, step: main-1}
    - {cast: Augury Raven, by: A, using: foretell}
    - expect: {game: {stack: 1}}
plot:
  A: {hand: [Djinn of Fool's Fall], battlefield: [4 Island]}
  steps:
    - {special: Djinn of Fool's Fall, by: A, using: plot}
    - advance: {turn: A, step: main-1}
    - {cast: Djinn of Fool's Fall, by: A, using: plot}
    - expect: {game: {stack: 1}}
madness:
  A: {hand: [Thrill of Possibility, Fiery Temper], battlefield: [3 Mountain]}
  steps:
    - {cast: Thrill of Possibility, by: A}
    - {resolve: all, choices: [{by: A, accept: true, if_asked: true}, {by: A, cast: Fiery Temper, targets: [B]}]}
    - expect: {players: {B: {life: 17}}}
madness-declined:
  A: {hand: [Thrill of Possibility, Fiery Temper], battlefield: [3 Mountain]}
  steps:
    - {cast: Thrill of Possibility, by: A}
    - {resolve: all, choices: [{by: A, accept: false}]}
    - expect: {cards: {Fiery Temper: {zone: graveyard}}}
cascade:
  A: {hand: [Bloodbraid Elf], battlefield: [2 Mountain, 2 Forest], library: [Island, Shock, Swamp]}
  steps:
    - {cast: Bloodbraid Elf, by: A}
    - {resolve: all, choices: [{by: A, cast: Shock, targets: [B]}]}
    - expect: {players: {B: {life: 18}, A: {library: [Swamp, Island]}}}
rebound:
  A: {hand: [Staggershock], battlefield: [3 Mountain]}
  steps:
    - {cast: Staggershock, by: A, targets: [B]}
    - advance: {turn: A, step: upkeep}
    - {resolve: all, choices: [{by: A, accept: true, if_asked: true}, {by: A, cast: Staggershock, targets: [B]}]}
    - expect: {players: {B: {life: 16}}}
miracle:
  game: {step: upkeep}
  A: {battlefield: [Mountain], library: [Thunderous Wrath]}
  steps:
    - {advance: draw, choices: [{by: A, accept: true}]}
    - {resolve: all, choices: [{by: A, accept: true, if_asked: true}, {by: A, cast: Thunderous Wrath, targets: [B]}]}
    - expect: {players: {B: {life: 15}}}
an-optional-target-before-a-required-one:
  A: {hand: [Band Together], battlefield: [3 Forest, Hill Giant]}
  B: {battlefield: [Craw Wurm]}
  steps:
    - {cast: Band Together, by: A, targets: [Hill Giant, Craw Wurm]}
    - resolve: all
    - expect: {cards: {Craw Wurm: {damage: 3}}}
