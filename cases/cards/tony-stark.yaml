format: 1
name: Tony Stark
mana_cost: "{1}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Artificer, Hero]
power: "1"
toughness: "3"
keywords: [Transform]
text: |-
  {1}, {T}: Look at the top four cards of your library. You may reveal an artifact card from among them and put it into your hand. Put the rest on the bottom of your library in a random order.
  {4}{U}{R}: Transform Tony Stark. Activate only as a sorcery.
layout: modal_dfc
back:
  name: The Invincible Iron Man
  mana_cost: "{4}{U}{R}"
  colors: [blue, red]
  supertypes: [Legendary]
  types: [Artifact, Creature]
  subtypes: [Human, Hero]
  power: "5"
  toughness: "5"
  keywords: [Flying, Haste]
  text: |-
    Flying, haste
    At the beginning of combat on your turn, you may put an artifact card from your hand onto the battlefield. If it's an Equipment, attach it to The Invincible Iron Man.
