;;;; roundrobin: game=othello,size=8
;;;;
;;;; A function of the player (1 black, 2 white) and an array of 100 (3 is the border) returns a
;;;; square from 11 to 88. The arguments are the files to load, and then perhaps a form that gives
;;;; the function. Without a form it is the last function of two arguments that they define.

(defpackage :roundrobin-adapter (:use :common-lisp))
(in-package :roundrobin-adapter)

(defvar *requests* sb-sys:*stdin*)
(defvar *replies* sb-sys:*stdout*)
(defvar *last-defined* nil)

;; The student's code has no input, and what it prints is its log.
(setf sb-sys:*stdin* (make-concatenated-stream)
      sb-sys:*stdout* sb-sys:*stderr*
      *standard-input* sb-sys:*stdin*
      *standard-output* *error-output*
      *trace-output* *error-output*
      *terminal-io* (make-two-way-stream *standard-input* *standard-output*))

(defun note-definition (expander form environment)
  (when (and (consp form) (eq (first form) 'defun)
             (= 2 (or (position-if (lambda (each) (member each lambda-list-keywords)) (third form))
                      (length (third form)))))
    (setf *last-defined* (second form)))
  (funcall expander form environment))

(defun load-strategy (arguments)
  (let ((*package* (find-package :common-lisp-user))
        (*macroexpand-hook* #'note-definition)
        (strategy nil))
    (handler-bind (((or warning sb-ext:compiler-note) #'muffle-warning)
                   (sb-ext:defconstant-uneql #'continue))
      (sb-ext:without-package-locks
        (dolist (argument arguments)
          (if (member (pathname-type (sb-ext:parse-native-namestring argument))
                      '("lisp" "lsp" "cl" "fasl") :test #'equalp)
              (load (sb-ext:parse-native-namestring argument) :external-format :latin-1)
              (let ((form (read-from-string argument)))
                (setf strategy (if (symbolp form) form (eval form))))))))
    (when (and *last-defined* (not strategy))
      (format t "~&Playing ~a, the last function of two arguments. To play another, end the ~
                 command with its name.~%" *last-defined*))
    (coerce (or strategy *last-defined* (error "it defines no function of two arguments"))
            'function)))

(defun field (name request)
  "Where the value of a JSON field begins."
  (+ (search name request) (length name)))

(defun students (name)
  (find-symbol name :common-lisp-user))

(defun read-board (request type)
  (let ((board (make-array 100 :element-type type :initial-element 3)))
    (loop with start = (field "\"board\":\"" request)
          for index below 64
          do (setf (aref board (+ 11 (* 10 (floor index 8)) (mod index 8)))
                   (position (char request (+ start index)) "-XO")))
    board))

(defun number-in (name request)
  (parse-integer request :start (field name request) :junk-allowed t))

(defun set-if-declared (name value)
  (when (boundp (or (students name) (gensym)))
    (set (students name) value)))

(let* ((strategy (load-strategy (rest sb-ext:*posix-argv*)))
       (piece (students "PIECE"))
       (type (if (and piece (sb-ext:valid-type-specifier-p piece)) piece t))
       (*package* (find-package :common-lisp-user)))
  (loop for request = (read-line *requests* nil) while (find #\{ request)
        do (let ((board (read-board request type))
                 (*random-state* (sb-ext:seed-random-state (number-in "\"seed\":" request)))
                 (time (* (number-in "\"time_ms\":" request)
                          (/ internal-time-units-per-second 1000))))
             (when (search "\"new_game\":true" request)
               (write-line "ready" *replies*)
               (finish-output *replies*))
             (set-if-declared "*MOVE-NUMBER*" (- 61 (count 0 board)))
             (set-if-declared "*CLOCK*" (make-array 3 :initial-element time))
             (let ((move (funcall strategy
                                  (position (char request (field "\"side\":\"" request)) "-XO")
                                  board)))
               (finish-output *error-output*)
               (write-line (remove #\Newline (princ-to-string move)) *replies*)
               (finish-output *replies*)))))
