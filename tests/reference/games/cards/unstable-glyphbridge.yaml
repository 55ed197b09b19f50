format: 1
name: Unstable Glyphbridge
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Artifact]
keywords: [Craft]
text: |-
  When this artifact enters, if you cast it, for each player, choose a creature with power 2 or less that player controls. Then destroy all creatures except creatures chosen this way.
  Craft with artifact {3}{W}{W}
layout: transform
back:
  name: Sandswirl Wanderglyph
  colors: [white]
  types: [Artifact, Creature]
  subtypes: [Golem]
  power: "5"
  toughness: "3"
  keywords: [Flying]
  text: |-
    Flying
    Whenever an opponent casts a spell during their turn, they can't attack you or planeswalkers you control this turn.
    Each opponent who attacked you or a planeswalker you control this turn can't cast spells.
