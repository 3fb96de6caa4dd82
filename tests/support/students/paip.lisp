(deftype piece () '(integer 0 3))
(defvar *move-number*)
(setf *move-number* 0)

(defun debug (text) (format t "~&~a" text))

(defun turned (move player board)
  (declare (type (simple-array piece (100)) board))
  (loop for step in '(-11 -10 -9 -1 1 9 10 11)
        sum (loop for square = (+ move step) then (+ square step) for count from 0
                  while (eql (aref board square) (- 3 player))
                  finally (return (if (eql (aref board square) player) count 0)))))

(defun most-turned (player board)
  (debug (with-open-file (file "motto.txt") (read-line file)))
  (assert (= *move-number* (- 61 (count 0 board))))
  (loop with best and most = 0 for move from 11 to 88
        when (and (eql (aref board move) 0) (> (turned move player board) most))
          do (setf best move most (turned move player board))
        finally (return best)))

(defun unused (player) player)
