format: 1
name: Bloodcrazed Socialite
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire]
power: "3"
toughness: "3"
keywords: [Menace]
text: |-
  Menace
  When this creature enters, create a Blood token.
  Whenever this creature attacks, you may sacrifice a Blood token. If you do, it gets +2/+2 until end of turn.
