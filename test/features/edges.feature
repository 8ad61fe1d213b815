Feature: Edges
  A game is played on an endless plane, on a fixed board, or on a board whose edges are joined.

  Scenario: The plane has no edge
    Given the game ".*./..*/***"
    When the game takes 4000000 turns
    Then it looks like ".*./..*/***"
    And its top-left corner is at 1000000, 1000000

  Scenario: The plane grows to the left and upward too
    Given the game "***"
    When the game takes 1 turn
    Then it looks like "*/*/*"
    And its top-left corner is at 1, -1

  Scenario Outline: A fixed board keeps its size, and nothing is born beyond it
    Given a fixed board made from the matrix <matrix>
    When the game takes 1 turn
    Then its matrix is <next>

    Examples:
      | matrix                    | next                      |
      | [[1]]                     | [[0]]                     |
      | [[1,1,1,1,1]]             | [[0,1,1,1,0]]             |
      | [[1,1],[1,0]]             | [[1,1],[1,1]]             |
      | [[1,1,1],[0,0,0],[0,0,0]] | [[0,1,0],[0,1,0],[0,0,0]] |

  Scenario Outline: A fixed board refuses a malformed matrix
    Then a fixed board made from the matrix <matrix> is refused as a "bad-pattern"

    Examples:
      | matrix      |
      | []          |
      | [[]]        |
      | [1,0]       |
      | [[0,1],[1]] |
      | [[0,2]]     |

  Scenario: Wrapping joins opposite edges
    Given the wrapped game
      """
      **..*
      .....
      .....
      .....
      """
    When the game takes 1 turn
    Then it looks like
      """
      *....
      *....
      .....
      *....
      """
