// Package puzzlebench calls a Go solution for the checker.
//
// Requests come on descriptor 3 and responses go to 4; wire.rs describes both.
package puzzlebench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"syscall"
)

// Serve answers requests for these functions until the checker closes their pipe.
func Serve(functions ...interface{}) {
	requests := bufio.NewReader(os.NewFile(3, "requests"))
	responses := os.NewFile(4, "responses")
	kind, spent, body := "ready", int64(0), []byte(nil)
	for {
		fmt.Fprintf(responses, "%s %d %d\n%s", kind, spent, len(body), body)
		var index, length int
		if _, err := fmt.Fscanln(requests, &index, &length); err != nil {
			return
		}
		request := make([]byte, length)
		if _, err := io.ReadFull(requests, request); err != nil {
			return
		}
		kind, spent, body = call(reflect.ValueOf(functions[index]), request)
	}
}

func call(function reflect.Value, request []byte) (kind string, spent int64, body []byte) {
	arguments, err := decode(function.Type(), request)
	if err != nil {
		return "unfit", 0, []byte(err.Error())
	}
	defer func() {
		if cause := recover(); cause != nil {
			kind, body = "threw", []byte(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		}
	}()
	start := processorTime()
	results := function.Call(arguments)
	spent = processorTime() - start
	if failure, failed := results[len(results)-1].Interface().(error); failed {
		return "error", spent, []byte(failure.Error())
	}
	var out bytes.Buffer
	encode(results[0], &out, 0)
	return "value", spent, out.Bytes()
}

// decode makes the arguments. The text of its error is in the codes of wire.rs.
func decode(signature reflect.Type, request []byte) ([]reflect.Value, error) {
	var values []interface{}
	decoder := json.NewDecoder(bytes.NewReader(request))
	decoder.UseNumber()
	if err := decoder.Decode(&values); err != nil {
		return nil, fmt.Errorf("said\n%w", err)
	}
	if signature.NumOut() == 0 {
		return nil, fmt.Errorf("returns-nothing")
	}
	arguments := make([]reflect.Value, len(values))
	for index, value := range values {
		arguments[index] = reflect.New(signature.In(index)).Elem()
		if err := fill(arguments[index], value); err != nil {
			return nil, err
		}
	}
	return arguments, nil
}

func fill(target reflect.Value, value interface{}) error {
	kind := target.Kind()
	switch value := value.(type) {
	case []interface{}:
		if kind == reflect.Slice {
			target.Set(reflect.MakeSlice(target.Type(), len(value), len(value)))
		} else if kind != reflect.Array || target.Len() != len(value) {
			return fmt.Errorf("cannot-hold\nnamed %s\nlist-of %d", target.Type(), len(value))
		}
		for index, item := range value {
			if err := fill(target.Index(index), item); err != nil {
				return err
			}
		}
	case json.Number:
		if !fillNumber(target, value) {
			return fmt.Errorf("cannot-hold\nnamed %s\nliteral %v", target.Type(), value)
		}
	default:
		// A string also converts to bytes or runes.
		source := reflect.ValueOf(value)
		if !source.Type().ConvertibleTo(target.Type()) {
			return fmt.Errorf("cannot-hold\nnamed %s\n%T", target.Type(), value)
		}
		target.Set(source.Convert(target.Type()))
	}
	return nil
}

func fillNumber(target reflect.Value, number json.Number) bool {
	whole, err := number.Int64()
	switch kind := target.Kind(); {
	case kind >= reflect.Int && kind <= reflect.Int64 && err == nil && !target.OverflowInt(whole):
		target.SetInt(whole)
	case kind >= reflect.Uint && kind <= reflect.Uint64 && err == nil && whole >= 0 && !target.OverflowUint(uint64(whole)):
		target.SetUint(uint64(whole))
	case kind == reflect.Float32 || kind == reflect.Float64:
		fraction, _ := number.Float64()
		target.SetFloat(fraction)
	case kind == reflect.String:
		target.SetString(number.String())
	default:
		return false
	}
	return true
}

func encode(value reflect.Value, out *bytes.Buffer, depth int) {
	switch kind := value.Kind(); {
	case kind == reflect.Interface && !value.IsNil():
		encode(value.Elem(), out, depth)
	case kind >= reflect.Int && kind <= reflect.Int64:
		fmt.Fprintf(out, "i%d\n", value.Int())
	case kind >= reflect.Uint && kind <= reflect.Uint64:
		fmt.Fprintf(out, "i%d\n", value.Uint())
	case kind == reflect.Float32 || kind == reflect.Float64:
		fmt.Fprintf(out, "f%s\n", strconv.FormatFloat(value.Float(), 'g', -1, value.Type().Bits()))
	case kind == reflect.Bool && value.Bool():
		out.WriteString("b1\n")
	case kind == reflect.Bool:
		out.WriteString("b0\n")
	case kind == reflect.String:
		fmt.Fprintf(out, "s%d\n%s", value.Len(), value.String())
	case (kind == reflect.Slice || kind == reflect.Array) && depth < 50:
		fmt.Fprintf(out, "l%d\n", value.Len())
		for index := 0; index < value.Len(); index++ {
			encode(value.Index(index), out, depth+1)
		}
	case value.Type().String() == "*big.Int" && !value.IsNil():
		fmt.Fprintf(out, "i%v\n", value.Interface())
	default:
		text := fmt.Sprint(value.Interface())
		fmt.Fprintf(out, "o%d\n%s", len(text), text)
	}
}

func processorTime() int64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}
