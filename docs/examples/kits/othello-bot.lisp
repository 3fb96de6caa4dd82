;;;; An Othello bot: fill in MY-STRATEGY, at the end. Try it with
;;;;   roundrobin doctor 'bot:cmd=sbcl --script othello-bot.lisp'
;;;; Standard output is for replies. Print debug text to *ERROR-OUTPUT*.
;;;;
;;;; A board is an array of 100 integers. Square 10 * row + column, from 11 (a1) to 88 (h8), holds
;;;; 0 if empty, 1 for black or 2 for white, and the border holds 3. A player is 1 or 2.

(defvar *boards* 0 "The boards that BOARD-AFTER has made for this move.")

(defparameter *squares*
  (loop for square from 11 to 88 when (<= 1 (mod square 10) 8) collect square))

(defun opponent (player) (- 3 player))

(defun flips (move player board)
  "The discs that a move to an empty square would turn."
  (declare (fixnum move player) (simple-vector board))
  (loop for step fixnum in '(-11 -10 -9 -1 1 9 10 11)
        nconc (loop for square fixnum = (+ move step) then (+ square step)
                    while (eql (aref board square) (opponent player))
                    collect square into line
                    finally (return (and (eql (aref board square) player) line)))))

(defun legal-moves (player board)
  (loop for move in *squares*
        when (and (eql (aref board move) 0) (flips move player board)) collect move))

(defun board-after (move player board)
  "A new board, with a legal move made."
  (incf *boards*)
  (let ((new (copy-seq board)))
    (dolist (square (cons move (flips move player board)) new)
      (setf (aref new square) player))))

(defun field (name request)
  "The text from the start of a JSON field's value."
  (string-left-trim "\": " (subseq request (+ (search (format nil "~s:" name) request)
                                              (length name) 2))))

(defun read-board (text)
  (let ((board (make-array 100 :initial-element 3)))
    (loop for square in *squares* for mark across text
          do (setf (aref board square) (position mark "-XO")))
    board))

(defun serve (strategy)
  "Answers requests until the input ends."
  (loop for request = (read-line *standard-input* nil) while request
        do (let ((*boards* 0)
                 (*random-state* (sb-ext:seed-random-state
                                  (parse-integer (field "seed" request) :junk-allowed t))))
             (multiple-value-bind (move value)
                 (funcall strategy
                          (position (char (field "side" request) 0) "-XO")
                          (read-board (field "board" request)))
               (format t "{\"move\":\"~d\",\"boards\":~d,\"value\":~a}~%"
                       move *boards* (if (integerp value) value "null"))
               (finish-output)))))

(defun my-strategy (player board)
  "Your strategy: returns a square from 11 to 88 and, if you like, its value as a second value.
There is always a legal move."
  (let ((moves (legal-moves player board)))
    (nth (random (length moves)) moves)))

;; A file that loads this one for its rules serves a strategy of its own.
(unless (member :othello-library *features*)
  (serve #'my-strategy))
