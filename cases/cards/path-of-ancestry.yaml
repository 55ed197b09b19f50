format: 1
name: Path of Ancestry
types: [Land]
keywords: [Scry]
text: |-
  This land enters tapped.
  {T}: Add one mana of any color in your commander's color identity. When that mana is spent to cast a creature spell that shares a creature type with your commander, scry 1.
